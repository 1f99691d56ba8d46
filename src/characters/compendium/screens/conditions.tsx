import type { VNode } from 'preact';
import { appliesTo } from '../../../engine';
import { act, records } from '../../../store';
import { Toggle } from '../../../ui';
import { findCreature } from '../../party/rules/creatures';
import { confirmCondition, type LearnedModifier, learnedModifiers } from '../rules/modifiers';

export function Conditions({ modifiers }: { modifiers: readonly LearnedModifier[] }): VNode {
  return (
    <>
      {modifiers.map(({ learned, name, when, confirmed = false, anyone }) => (
        <Toggle
          key={learned.id + name}
          tick
          label={learned.note && !anyone ? `${name}: ${learned.note.slice(0, 40)}` : name}
          detail={when}
          on={confirmed}
          onChange={(on) => act(confirmCondition, { id: learned.id, name, on })}
        />
      ))}
    </>
  );
}

/** What the player confirms before a roll. `id` is `move@roller`. */
export default function RollConditions({ id }: { id: string }): VNode | null {
  const [move, who] = id.split('@');
  const roller = findCreature(records, who);
  const modifiers = (roller ? learnedModifiers(records, roller) : []).filter(
    (modifier) => modifier.when && appliesTo(modifier, { move }),
  );
  return modifiers.length === 0 ? null : (
    <div class="rows">
      <Conditions modifiers={modifiers} />
    </div>
  );
}
