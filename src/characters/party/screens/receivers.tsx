import type { VNode } from 'preact';
import { records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { type Carrier, portersOf } from '../rules/carriers';
import { encumbrance } from '../rules/pack';
import { livingIn } from '../rules/parties';
import { byPlayer } from '../rules/roster';

/** The rest of the living, the giver's own player first, each with how much they carry. */
export function Receivers({
  from,
  porters,
  onPick,
}: {
  from: Carrier;
  porters?: boolean;
  onPick: (to: string) => void;
}): VNode {
  const players = byPlayer(
    [...livingIn(records, from.party), ...(porters ? portersOf(records, from.party) : [])].filter(
      ({ id }) => id !== from.id,
    ),
  ).sort(([a], [b]) => Number(b === from.player) - Number(a === from.player));
  if (players.length === 0) return <p class="muted">No one else in the party is alive to take it.</p>;
  return (
    <>
      {players.map(([player, members]) => (
        <section key={player}>
          {player && <h3 class="party-player">{player}</h3>}
          <div class="grid party-receivers">
            {members.map((member) => {
              const { weight, load } = encumbrance(records, member);
              return (
                <Button key={member.id} hint={`${weight} of ${load} wt`} onClick={() => onPick(member.id)}>
                  {member.name}
                </Button>
              );
            })}
          </div>
        </section>
      ))}
    </>
  );
}
