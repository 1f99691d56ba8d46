import type { VNode } from 'preact';
import { records } from '../../../store/client';
import { useLate } from '../../../ui/later';
import { Slot } from '../../../ui/slot';
import { Character } from '../records';
import { byPlayer } from '../rules/roster';
import { CharacterCard } from './character-card';
import { RollCall } from './roll-call';

type Seated = Pick<Character, 'id' | 'player'>;

function Card({ id }: { id: string }): VNode | undefined {
  // A wound shows on its own button first.
  const character = useLate(records.find(Character, id));
  return character && <CharacterCard character={character} to={`/party/${id}`} />;
}

/** Each player's characters under their name: as cards, or if `compact` as a roll call. */
export function Seats({ members, compact }: { members: readonly Seated[]; compact?: boolean }): VNode {
  const players = byPlayer(members);
  return (
    <>
      {players.map(([player, theirs]) => (
        <section key={player}>
          <div class="party-seat">
            {(player || players.length > 1) && <h2 class="party-player">{player || 'No player'}</h2>}
            <Slot name="player" id={player} />
          </div>
          {compact ? (
            <RollCall members={theirs.flatMap(({ id }) => records.find(Character, id) ?? [])} />
          ) : (
            <div class="grid party-cards">
              {theirs.map(({ id }) => (
                <Card key={id} id={id} />
              ))}
            </div>
          )}
        </section>
      ))}
    </>
  );
}
