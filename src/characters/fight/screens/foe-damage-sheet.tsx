import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { act, records } from '../../../store';
import { Button, Dice, Sheet, type SheetHandle, Stepper, sheet, useJournal } from '../../../ui';
import { applyDamage, hpLostTo, totalArmor } from '../../moves/rules/armor';
import { FOE_LIMIT } from '../../party/records';
import { type Creature, canAct, creaturesIn, groupCreatures } from '../../party/rules/creatures';
import type { Hit } from '../../party/rules/health';
import { activeParty } from '../../party/rules/parties';
import { FOE_DAMAGE_TOPIC, type FoeAttack, withAttackers } from '../rules/damage';
import { CancelDamage } from './cancel-damage';

export const foeDamageSheet: SheetHandle = sheet('blow');

/** The damage that a monster has just rolled, and who may take it. */
export function FoeDamageSheet(): VNode {
  const [attackers, setAttackers] = useState(1);
  const [entry] = useJournal(1, FOE_DAMAGE_TOPIC);
  const attack = entry?.undone ? undefined : (entry?.detail as FoeAttack | undefined);
  if (!attack) {
    return (
      <Sheet of={foeDamageSheet} title="Damage">
        <p class="muted">No damage roll stands.</p>
      </Sheet>
    );
  }
  const hit = withAttackers(attack, attackers);
  return (
    <Sheet
      of={foeDamageSheet}
      title={`${attack.attacker} strikes`}
      dock={
        <Stepper
          label="Attackers"
          caption="Attackers: +1 for each extra"
          value={attackers}
          min={1}
          max={FOE_LIMIT}
          onChange={setAttackers}
        />
      }
    >
      <div class="card fight-damage">
        <Dice dice={attack.roll.dice} />
        <p class="figure" role="status">
          <b>{hit.damage} damage</b>
          <small>{[attack.roll.notation, ...attack.tags].join(', ')}</small>
        </p>
      </div>
      <Targets attacker={attack.attacker} hit={hit} />
    </Sheet>
  );
}

function Targets({ attacker, hit }: { attacker: string; hit: Hit }): VNode {
  const standing = creaturesIn(records, activeParty(records)?.id ?? '').filter(canAct);
  if (standing.length === 0) return <p class="muted">The party has no one living to take it.</p>;
  const targetButton = (creature: Creature): VNode => {
    const { id, name, hp } = creature;
    const armor = totalArmor(records, creature);
    const left = Math.max(0, hp - hpLostTo(records, creature, hit));
    return (
      <Button
        key={id}
        look={left === 0 ? 'danger' : undefined}
        hint={`HP ${hp} → ${left}${armor > 0 ? ` · Armor ${armor}` : ''}`}
        onClick={() => act(applyDamage, { id, cause: `Slain by ${attacker}`, ...hit }, foeDamageSheet.close)}
      >
        {name}
      </Button>
    );
  };
  return (
    <div class="scrolls stack">
      {groupCreatures(standing).map(([heading, members]) => (
        <section key={heading}>
          {heading && <small>{heading}</small>}
          <div class="grid fight-targets">{members.map(targetButton)}</div>
        </section>
      ))}
      {standing.map((creature) => (
        <CancelDamage key={creature.id} creature={creature} onDone={foeDamageSheet.close} />
      ))}
    </div>
  );
}
