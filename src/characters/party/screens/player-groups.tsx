import type { VNode } from 'preact';
import { Slot } from '../../../ui';
import type { Character } from '../records';
import { groupByPlayer } from '../rules/roster';
import { CharacterCard } from './character-card';
import { CharacterTiles } from './character-tiles';

/** Each player's characters under their name: as cards, or if `compact` as small tiles. */
export function PlayerGroups({
  members,
  compact,
}: {
  members: readonly Character[];
  compact?: boolean;
}): VNode {
  const players = groupByPlayer(members);
  return (
    <>
      {players.map(([player, theirs]) => (
        <section key={player}>
          <div class="inline party-player-row">
            {(player || players.length > 1) && <h2 class="party-player">{player || 'No player'}</h2>}
            <Slot name="player" id={player} />
          </div>
          {compact ? (
            <CharacterTiles members={theirs} />
          ) : (
            <div class="grid party-cards">
              {theirs.map((member) => (
                <CharacterCard key={member.id} character={member} to={`/party/${member.id}`} />
              ))}
            </div>
          )}
        </section>
      ))}
    </>
  );
}
