import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Playbook } from '../../../content/dungeon-world/classes/classes';
import { CLASS_LOOKS } from '../../../content/dungeon-world/classes/looks';
import { classMoves } from '../../../content/dungeon-world/classes/moves';
import { ABILITIES, capitalised, modifierFor, signed } from '../../../engine';
import { Choice, Input, isPlayer } from '../../../ui';
import type { RaisableAbility } from '../../advancement/rules/advance';
import { type CharacterPlan, scoresFor } from '../rules/create';

interface IdentityProps {
  playbook: Playbook;
  plan: CharacterPlan;
  onChange: (patch: Partial<CharacterPlan>) => void;
}

export function IdentityForm({ playbook, plan, onChange }: IdentityProps): VNode {
  const names = plan.race ? (CLASS_LOOKS[playbook.id]?.names[plan.race] ?? []) : [];
  return (
    <>
      <div class="cluster">
        <Input
          label="Name"
          placeholder="Or have it rolled"
          value={plan.name ?? ''}
          onInput={(name) => onChange({ name })}
        />
        {!isPlayer.value && (
          <Input label="Player" value={plan.player} onInput={(player) => onChange({ player })} />
        )}
      </div>
      <div class="classes-lines">
        <Choice
          label="Race"
          options={playbook.races.map(
            (race) => [race, capitalised(race), classMoves(playbook.id, [race]).at(-1)?.text] as const,
          )}
          value={plan.race}
          onChoose={(race) => onChange({ race })}
        />
      </div>
      {names.length > 0 && (
        <Choice
          label="Usual names"
          options={names.map((name) => [name, name] as const)}
          value={plan.name}
          onChoose={(name) => onChange({ name })}
        />
      )}
      <div class="classes-lines">
        <Choice
          label="Alignment"
          options={Object.entries(playbook.alignments).map(([name, creed]) => [name, name, creed] as const)}
          value={plan.alignment}
          onChoose={(alignment) => onChange({ alignment })}
        />
      </div>
      <Stats playbook={playbook} plan={plan} onChange={onChange} />
    </>
  );
}

function Stats({ playbook, plan, onChange }: IdentityProps): VNode {
  const [held, setHeld] = useState<RaisableAbility>();
  const order = plan.abilities ?? CLASS_LOOKS[playbook.id]?.abilities ?? ABILITIES;
  const scores = scoresFor(order);
  const tap = (ability: RaisableAbility): void => {
    if (held)
      onChange({ abilities: order.map((one) => (one === held ? ability : one === ability ? held : one)) });
    setHeld(held ? undefined : ability);
  };
  return (
    <div class="classes-stats">
      <Choice
        label={`Stats: tap two to swap them (${playbook.hp + scores.con} HP)`}
        options={ABILITIES.map(
          (one) => [one, `${one.toUpperCase()} ${scores[one]}`, signed(modifierFor(scores[one]))] as const,
        )}
        value={held}
        onChoose={tap}
      />
    </div>
  );
}
