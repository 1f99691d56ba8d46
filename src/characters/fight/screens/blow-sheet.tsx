import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { Dice } from '../../../ui/dice';
import { type SheetHandle, sheet } from '../../../ui/navigation';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { useJournal } from '../../../ui/use-journal';
import { FOE_LIMIT } from '../../party/records';
import { type Creature, canAct, creaturesIn, groupCreatures } from '../../party/rules/creatures';
import { applyDamage, damageAfterArmor, type Hit } from '../../party/rules/health';
import { activeParty } from '../../party/rules/parties';
import { BLOW_TOPIC, type Blow, gangedUp } from '../rules/damage';

export const blowSheet: SheetHandle = sheet('blow');

/** The damage that a monster has just rolled, and who may take it. */
export function BlowSheet(): VNode {
  const [attackers, setAttackers] = useState(1);
  const [entry] = useJournal(1, BLOW_TOPIC);
  const blow = entry?.undone ? undefined : (entry?.detail as Blow | undefined);
  if (!blow) {
    return (
      <Sheet of={blowSheet} title="Damage">
        <p class="muted">No damage roll stands.</p>
      </Sheet>
    );
  }
  const hit = gangedUp(blow, attackers);
  return (
    <Sheet
      of={blowSheet}
      title={`${blow.attacker} strikes`}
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
      <div class="card fight-blow">
        <Dice dice={blow.roll.dice} />
        <p class="figure" role="status">
          <b>{hit.damage} damage</b>
          <small>{[blow.roll.notation, ...blow.tags].join(', ')}</small>
        </p>
      </div>
      <Victims attacker={blow.attacker} hit={hit} />
    </Sheet>
  );
}

function Victims({ attacker, hit }: { attacker: string; hit: Hit }): VNode {
  const standing = creaturesIn(records, activeParty(records)?.id ?? '').filter(canAct);
  if (standing.length === 0) return <p class="muted">The party has no one living to take it.</p>;
  const victim = ({ id, name, hp, armor }: Creature): VNode => {
    const left = Math.max(0, hp - damageAfterArmor(hit, armor));
    return (
      <Button
        key={id}
        look={left === 0 ? 'danger' : undefined}
        hint={`HP ${hp} → ${left}${armor > 0 ? ` · Armor ${armor}` : ''}`}
        onClick={() => act(applyDamage, { id, cause: `Slain by ${attacker}`, ...hit }, blowSheet.close)}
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
          <div class="grid fight-victims">{members.map(victim)}</div>
        </section>
      ))}
    </div>
  );
}
