import type { VNode } from 'preact';
import { byId } from '../../../engine';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import { Button, EmptyState, go, Row, Screen } from '../../../ui';
import { Depths } from '../../depths/records';
import { rollDungeon } from '../../depths/rules/dungeon';
import { listingOf as depthsListing } from '../../depths/rules/progress';
import { Dungeon } from '../../rooms/records';
import { listingOf } from '../../rooms/rules/dungeon';

export default function DungeonsScreen(): VNode {
  const listings = [...records.all(Dungeon), ...records.all(Depths)]
    .sort(byId)
    .map((dungeon) =>
      'foundation' in dungeon ? depthsListing(records, dungeon) : listingOf(records, dungeon),
    )
    .reverse();
  const tables = tablesIn(records);
  const addDepths = (): void => act(rollDungeon, { tables }, ({ id }) => go(`/depths/${id}`));
  return (
    <Screen
      title="Dungeons"
      actions={
        <Button look="quiet" to="/realms">
          Realms
        </Button>
      }
      dock={
        <>
          <Button onClick={addDepths}>Plumb the Depths</Button>
          <Button look="main" icon="gi:card-random" to="/deal">
            Deal
          </Button>
        </>
      }
    >
      <Button icon="gi:quill-ink" to="/draw">
        Draw your own
      </Button>
      {listings.length === 0 ? (
        <EmptyState icon="gi:dungeon-gate" title="Nothing below, yet">
          Deal the Major Arcana into a map of rooms and passages, or Plumb the Depths to roll a dungeon that
          grows as it is explored. Or draw your own. Every one is kept here.
        </EmptyState>
      ) : (
        <div class="grid">
          {listings.map((listing) => (
            <Row key={listing.to} class="feature" {...listing} />
          ))}
        </div>
      )}
      {records.all(Dungeon).length > 0 && (
        <Button look="quiet" icon="gi:stairs" to="/levels">
          Levels
        </Button>
      )}
    </Screen>
  );
}
