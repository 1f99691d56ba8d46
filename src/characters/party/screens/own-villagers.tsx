import type { VNode } from 'preact';
import { records } from '../../../store';
import { DeviceOwner } from '../../../tools';
import { Button, EmptyState } from '../../../ui';
import { Character, Party } from '../records';
import { BodySheet } from './body';
import { PlayerGroups } from './player-groups';
import { SharedParty } from './shared-party';

/** The home of a player's device. */
export default function OwnVillagers(): VNode {
  const { player: own, table } = records.one(DeviceOwner);
  const present = records.all(Character).filter(({ buried, player }) => !buried && (!own || player === own));
  return (
    <div class="stack">
      {present.length === 0 && (
        <>
          <EmptyState icon="gi:three-friends" title="No characters yet">
            Take yours from the GM, or muster your own and hand them in.
          </EmptyState>
          <Button look="main" to="/link?join=1" hint="Live, on the table’s Wi-Fi" label="Join the GM">
            Join the GM
          </Button>
          <Button to="/share" hint="As a parcel, with no Wi-Fi" label="Take from the GM">
            Take from the GM
          </Button>
          <div class="cluster">
            <Button to="/muster">Muster my own</Button>
            <Button to="/new-character">Make a character</Button>
          </div>
          <Button look="quiet" to="/help">
            Help
          </Button>
        </>
      )}
      <PlayerGroups members={present} />
      {present.length > 0 && (
        <nav class="cluster" aria-label="For players">
          <Button to="/journal">Journal</Button>
          <Button to="/spells">Spells</Button>
          <Button to="/shop">Shop</Button>
          <Button to="/new-character">Make a character</Button>
        </nav>
      )}
      {table && records.all(Party).map((party) => <SharedParty key={party.id} party={party} />)}
      <BodySheet />
    </div>
  );
}
