import type { VNode } from 'preact';
import { creatureSlotId } from '../../../characters';
import { cite } from '../../../content/books';
import { COLUMNS } from '../../../content/kuyama/gloom/coast';
import { capitalised, edit, LINE_LIMIT, promptOf, rowText } from '../../../engine';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import { Button, GameText, Row, Sheet, Slot, sheet, TextField } from '../../../ui';
import { ShroudedPlace } from '../records';
import { columnFor, columnTable, rollGloomEvent } from '../rules/events';

const pickSheet = sheet('gloom-events');

export function EventCard({ place }: { place: ShroudedPlace }): VNode {
  const { id, event, level } = place;
  const tables = tablesIn(records);
  const typeOver = (text: string): void => {
    const typed = event && { ...event, line: { ...event.line, text, children: [] } };
    act(edit(ShroudedPlace, id, { event: typed }, `Event: ${text}`));
  };
  return (
    <div aria-live="polite">
      {event && (
        <div class="prompt">
          <p class="long">
            <b>{capitalised(event.column)}.</b> <GameText text={promptOf(event.line)} />
          </p>
          <div>
            <small>
              {event.line.total} at Gloom {event.against} · {cite(columnTable(place, event.column, tables))}
            </small>
            <Button look="quiet" onClick={() => pickSheet.open()}>
              Pick
            </Button>
          </div>
        </div>
      )}
      {event && <Slot name="creature" id={creatureSlotId({ result: event.line })} />}
      {pickSheet.value && (
        <Sheet of={pickSheet} title="Pick an event" wide>
          {event && (
            <TextField
              id={`${id}/event`}
              label="Or type over it"
              value={promptOf(event.line)}
              lines={2}
              limit={2 * LINE_LIMIT}
              required
              onCommit={typeOver}
            />
          )}
          <div class="panes">
            {COLUMNS.map((column) => (
              <div key={column} class="stack">
                <h3 class="heading">{capitalised(column)}</h3>
                <div class="rows">
                  {columnTable(place, column, tables).rows.map((row) => (
                    <Row
                      key={row.min}
                      class="table-row"
                      title={
                        <>
                          <span>{row.min}</span> {rowText(row, tables)}
                        </>
                      }
                      detail={columnFor(row.min, level) !== column && `Not rolled at Gloom ${level}`}
                      onClick={() =>
                        act(rollGloomEvent, { id, tables, pick: { face: row.min, column } }, pickSheet.close)
                      }
                    />
                  ))}
                </div>
              </div>
            ))}
          </div>
        </Sheet>
      )}
    </div>
  );
}
