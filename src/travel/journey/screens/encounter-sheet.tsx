import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ENTRY_TYPE_NAMES } from '../../../content/perilous-wilds/almanac/tags';
import { plainNote } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Sheet, sheet, Toggle } from '../../../ui';
import { Place, PreparedEntry, toggleUsed } from '../../../world';
import { currentJourney } from '../rules/journey';
import { unusedEntriesOn } from '../rules/route';
import EncounterTables from './encounter-tables';

const handle = sheet('almanac');

export default function EncounterSheet({ id }: { id: string }): VNode {
  const sort = id === 'danger' ? id : 'discovery';
  // The list is fixed on opening, so that a ticked entry stays in view to be read out.
  const [offered] = useState(() => unusedEntriesOn(records, currentJourney(records), sort));
  const roll = (): void => {
    handle.close();
    sheet('table').open(`wilds/${sort}`);
  };
  return (
    <Sheet
      of={handle}
      title={`Prepared ${ENTRY_TYPE_NAMES[sort][1]}`}
      dock={
        <Button icon="gi:rolling-dices" onClick={roll}>
          Roll one instead
        </Button>
      }
    >
      <EncounterTables />
      {offered.length > 0 && <p class="muted">Tick the one that the party meets.</p>}
      <div class="rows sentences">
        {offered
          .flatMap((entry) => records.find(PreparedEntry, entry.id) ?? [])
          .map(({ id, text, used, place }) => (
            <Toggle
              key={id}
              tick
              label={plainNote(text)}
              detail={records.find(Place, place)?.name}
              on={used}
              onChange={() => act(toggleUsed, id)}
            />
          ))}
      </div>
    </Sheet>
  );
}
