import type { VNode } from 'preact';
import { records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { Empty } from '../../../ui/empty';
import { Slot } from '../../../ui/slot';
import { Seat } from '../../share/records';
import { Character } from '../records';
import { byPlayer } from '../rules/roster';
import { BodySheet } from './body';
import { CharacterCard } from './character-card';

/** The home of a player's device. */
export default function OwnVillagers(): VNode {
  const own = records.one(Seat).player;
  const present = records.all(Character).filter(({ buried, player }) => !buried && (!own || player === own));
  return (
    <div class="stack">
      {present.length === 0 && (
        <>
          <Empty icon="gi:three-friends" title="No villagers yet">
            Take yours from the GM, or muster your own and hand them in.
          </Empty>
          <div class="cluster">
            <Button to="/muster">Muster my own</Button>
            <Button look="main" to="/share">
              Take from the GM
            </Button>
          </div>
        </>
      )}
      {byPlayer(present).map(([player, theirs]) => (
        <section key={player}>
          <div class="party-seat">
            <h2 class="party-player">{player}</h2>
            <Slot name="player" id={player} />
          </div>
          <div class="grid party-cards">
            {theirs.map((member) => (
              <CharacterCard key={member.id} character={member} to={`/party/${member.id}`} />
            ))}
          </div>
        </section>
      ))}
      <BodySheet />
    </div>
  );
}
