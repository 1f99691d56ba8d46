import type { VNode } from 'preact';
import { records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { Empty } from '../../../ui/empty';
import { Row } from '../../../ui/row';
import { Screen } from '../../../ui/screen';
import { Dungeon } from '../../tarot/records';
import { listingOf } from '../../tarot/rules/dungeon';

export default function DungeonsScreen(): VNode {
  const listings = records
    .all(Dungeon)
    .map((dungeon) => listingOf(records, dungeon))
    .reverse();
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
          {listings.length > 0 && (
            <Button icon="gi:stairs" to="/levels">
              Levels
            </Button>
          )}
          <Button look="main" icon="gi:card-random" to="/deal">
            Deal
          </Button>
        </>
      }
    >
      {listings.length === 0 ? (
        <Empty icon="gi:dungeon-gate" title="Nothing below, yet">
          Deal the Major Arcana into a map of rooms and passages. Every dungeon you deal is kept here.
        </Empty>
      ) : (
        <div class="grid">
          {listings.map((listing) => (
            <Row key={listing.to} class="feature" {...listing} />
          ))}
        </div>
      )}
    </Screen>
  );
}
