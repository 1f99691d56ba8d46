import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SORT_NAMES } from '../../../content/perilous-wilds/almanac/tags';
import { act, records } from '../../../store/client';
import { currentJourney } from '../../../travel/wilds/rules/journey';
import { encounterTable } from '../../../travel/wilds/rules/trek';
import { Button } from '../../../ui/button';
import { sheet } from '../../../ui/navigation';
import { Sheet } from '../../../ui/sheet';
import { Toggle } from '../../../ui/toggle';
import { Place } from '../../map/records';
import { Prepared } from '../records';
import { toggleUsed } from '../rules/pages';
import { preparedOn } from '../rules/trips';
import EncounterTables from './encounter-tables';
import './almanac.css';

const handle = sheet('almanac');

export default function EncounterSheet({ id }: { id: string }): VNode {
  const sort = id === 'danger' ? id : 'discovery';
  // One that is ticked stays in view, to be read out.
  const [offered] = useState(() => preparedOn(records, currentJourney(records), sort));
  const roll = (): void => {
    handle.close();
    sheet('table').open(encounterTable(sort));
  };
  return (
    <Sheet
      of={handle}
      title={`Prepared ${SORT_NAMES[sort][1]}`}
      dock={
        <Button icon="gi:rolling-dices" onClick={roll}>
          Roll one instead
        </Button>
      }
    >
      <EncounterTables />
      {offered.length > 0 && <p class="muted">Tick the one that the party meets.</p>}
      <div class="rows almanac-list" hidden={offered.length === 0}>
        {offered
          .flatMap((entry) => records.find(Prepared, entry.id) ?? [])
          .map(({ id, text, used, place }) => (
            <Toggle
              key={id}
              tick
              label={text}
              detail={records.find(Place, place)?.name}
              on={used}
              onChange={() => act(toggleUsed, id)}
            />
          ))}
      </div>
    </Sheet>
  );
}
