import type { VNode } from 'preact';
import { records } from '../../../store';
import { tablesIn } from '../../../tools';
import { Button, sheet } from '../../../ui';
import { placeTitle } from '../../../world';
import { currentJourney } from '../rules/journey';
import { encounterTablesOn } from '../rules/route';

/** A button for each encounter table on the party's route. */
export default function EncounterTables(): VNode | null {
  const buttons = encounterTablesOn(records, currentJourney(records), tablesIn(records)).map(
    ({ place, table }) => (
      <Button
        key={place.id}
        icon="gi:rolling-dices"
        hint={placeTitle(place)}
        onClick={() => {
          sheet('almanac').close();
          sheet('table').open(table.id);
        }}
      >
        {table.title}
      </Button>
    ),
  );
  return buttons.length > 0 ? <div class="cluster">{buttons}</div> : null;
}
