import type { VNode } from 'preact';
import { records } from '../../../store';
import { DeviceOwner } from '../../../tools';
import { Button, EmptyState } from '../../../ui';
import { Character } from '../records';
import { BodySheet } from './body';
import { PlayerGroups } from './player-groups';

/** The home of a player's device. */
export default function OwnVillagers(): VNode {
  const own = records.one(DeviceOwner).player;
  const present = records.all(Character).filter(({ buried, player }) => !buried && (!own || player === own));
  return (
    <div class="stack">
      {present.length === 0 && (
        <>
          <EmptyState icon="gi:three-friends" title="No villagers yet">
            Take yours from the GM, or muster your own and hand them in.
          </EmptyState>
          <div class="cluster">
            <Button to="/muster">Muster my own</Button>
            <Button look="main" to="/share">
              Take from the GM
            </Button>
          </div>
        </>
      )}
      <PlayerGroups members={present} />
      <BodySheet />
    </div>
  );
}
