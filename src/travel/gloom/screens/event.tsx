import type { VNode } from 'preact';
import { COLUMNS } from '../../../content/kuyama/gloom/coast';
import { edit } from '../../../engine/action';
import { cite } from '../../../engine/books';
import { LINE_LIMIT } from '../../../engine/fields';
import { promptOf } from '../../../engine/tables/prompt';
import { rowText } from '../../../engine/tables/table';
import { capitalised } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { tablesIn } from '../../../tools/tables/registry';
import { Button } from '../../../ui/button';
import { sheet } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
import { Sheet } from '../../../ui/sheet';
import { TextField } from '../../../ui/text-field';
import '../../../ui/styles/result.css';
import { Place } from '../records';
import { columnFor, columnOf, rollGloomEvent } from '../rules/events';

const picking = sheet('gloom-events');

export function EventCard({ place }: { place: Place }): VNode {
  const { id, event, level } = place;
  const shelf = tablesIn(records);
  return (
    <div aria-live="polite">
      {event && (
        <div class="prompt">
          <p class="long">
            <b>{capitalised(event.column)}.</b> {promptOf(event.line)}
          </p>
          <div>
            <small>
              {event.line.total} at Gloom {event.against} · {cite(columnOf(place, event.column, shelf))}
            </small>
            <Button look="quiet" onClick={() => picking.open()}>
              Pick
            </Button>
          </div>
        </div>
      )}
      {picking.value && (
        <Sheet of={picking} title="Pick an event" wide>
          {event && (
            <TextField
              id={`${id}/event`}
              label="Or type over it"
              value={promptOf(event.line)}
              lines={2}
              limit={2 * LINE_LIMIT}
              required
              onCommit={(text) =>
                act(
                  edit(
                    Place,
                    id,
                    { event: { ...event, line: { ...event.line, text, children: [] } } },
                    `Event: ${text}`,
                  ),
                )
              }
            />
          )}
          <div class="panes">
            {COLUMNS.map((column) => (
              <div key={column} class="stack">
                <h3 class="heading">{capitalised(column)}</h3>
                <div class="rows">
                  {columnOf(place, column, shelf).rows.map((row) => (
                    <Row
                      key={row.min}
                      class="table-row"
                      title={
                        <>
                          <span>{row.min}</span> {rowText(row, shelf)}
                        </>
                      }
                      detail={columnFor(row.min, level) !== column && `Not rolled at Gloom ${level}`}
                      onClick={() =>
                        act(rollGloomEvent, { id, shelf, pick: { face: row.min, column } }, picking.close)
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
