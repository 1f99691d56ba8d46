import type { VNode } from 'preact';
import { moveText } from '../../../engine/dice/move';
import { signed } from '../../../engine/words';
import { act, store } from '../../../store/client';
import { Tap } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { ABILITIES, type Ability, type Character } from '../records';
import { modifierFor } from '../rules/abilities';
import { type AbilityRoll, rollAbility } from '../rules/character';

export function abilitiesOf({ luc }: Character): readonly Ability[] {
  return luc === undefined ? ABILITIES : [...ABILITIES, 'luc'];
}

/** The roll that this character has just made, if that was the last step. */
export function freshRoll(id: string): AbilityRoll | undefined {
  const last = store.tail.value.at(-1);
  const roll = last?.topic === 'roll' && !last.undoes ? (last.detail as AbilityRoll | undefined) : undefined;
  return roll?.character === id ? roll : undefined;
}

export function RollText({ roll }: { roll: AbilityRoll }): VNode {
  return (
    <small>
      <strong class={roll.band}>{moveText(roll)}</strong> · {roll.working}
    </small>
  );
}

export function Modifiers({ character }: { character: Character }): VNode {
  const { id, name } = character;
  const roll = freshRoll(id);
  return (
    <div class="party-modifiers">
      {abilitiesOf(character).map((ability) => {
        const modifier = signed(modifierFor(character[ability] ?? 0));
        return (
          <Tap
            key={ability}
            class={classes(roll?.ability === ability && `party-rolled ${roll.band}`)}
            label={`Roll ${ability.toUpperCase()} ${modifier} for ${name}`}
            onClick={() => act(rollAbility, { id, ability })}
          >
            <small>{ability.toUpperCase()}</small>
            <b>{modifier}</b>
          </Tap>
        );
      })}
    </div>
  );
}
