import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { Dice } from '../../../ui/dice';
import { type SheetHandle, sheet } from '../../../ui/navigation';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { useJournal } from '../../../ui/use-journal';
import type { Follower } from '../../followers/records';
import { armorOf, followersOf } from '../../followers/rules/followers';
import { hitFollower } from '../../followers/rules/wounds';
import type { Character } from '../../party/records';
import { activeParty, livingIn } from '../../party/rules/parties';
import { byPlayer } from '../../party/rules/roster';
import { FOE_LIMIT } from '../records';
import { BLOW_TOPIC, type Blow, gangedUp, type Hit, harmOf, hitCharacter } from '../rules/damage';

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
  const party = activeParty(records)?.id ?? '';
  const players = byPlayer(livingIn(records, party));
  const followers = followersOf(records, party).filter(({ hp }) => hp > 0);
  if (players.length + followers.length === 0)
    return <p class="muted">The party has no one living to take it.</p>;
  const victim = ({ id, name, hp }: Character | Follower, armor: number, take: () => void): VNode => {
    const left = Math.max(0, hp - harmOf(hit, armor));
    return (
      <Button
        key={id}
        look={left === 0 ? 'danger' : undefined}
        hint={`HP ${hp} → ${left}${armor > 0 ? ` · Armor ${armor}` : ''}`}
        onClick={take}
      >
        {name}
      </Button>
    );
  };
  return (
    <div class="scrolls stack">
      {players.map(([player, members]) => (
        <section key={player}>
          {player && <small>{player}</small>}
          <div class="grid fight-victims">
            {members.map((one) =>
              victim(one, one.armor, () =>
                act(hitCharacter, { id: one.id, attacker, ...hit }, blowSheet.close),
              ),
            )}
          </div>
        </section>
      ))}
      {followers.length > 0 && (
        <section>
          <small>Followers</small>
          <div class="grid fight-victims">
            {followers.map((one) =>
              victim(one, armorOf(one), () => act(hitFollower, { id: one.id, ...hit }, blowSheet.close)),
            )}
          </div>
        </section>
      )}
    </div>
  );
}
