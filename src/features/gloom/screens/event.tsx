import type { VNode } from 'preact';
import { cite } from '../../../engine/books';
import { promptOf } from '../../../engine/tables/prompt';
import { rowText } from '../../../engine/tables/table';
import { capitalised } from '../../../engine/words';
import { act } from '../../../store/client';
import { Button } from '../../../ui/button';
import { sheet } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
import { Sheet } from '../../../ui/sheet';
import '../../../ui/styles/result.css';
import { COLUMNS, type Place } from '../records';
import { columnFor, columnOf, rollGloomEvent } from '../rules/events';

const picking = sheet('gloom-events');

export function EventCard({ place }: { place: Place }): VNode {
  const { id, event, level } = place;
  return (
    <div aria-live="polite">
      {event && (
        <div class="prompt">
          <p class="long">
            <b>{capitalised(event.column)}.</b> {promptOf(event.line)}
          </p>
          <div>
            <small>
              {event.line.total} at Gloom {event.against} · {cite(columnOf(place, event.column))}
            </small>
            <Button look="quiet" onClick={() => picking.open()}>
              Pick
            </Button>
          </div>
        </div>
      )}
      {picking.value && (
        <Sheet of={picking} title="Pick an event" wide>
          <div class="panes">
            {COLUMNS.map((column) => (
              <div key={column} class="stack">
                <h3 class="heading">{capitalised(column)}</h3>
                <div class="rows">
                  {columnOf(place, column).rows.map((row) => (
                    <Row
                      key={row.min}
                      class="table-row"
                      title={
                        <>
                          <span>{row.min}</span> {rowText(row, new Map())}
                        </>
                      }
                      detail={columnFor(row.min, level) !== column && `Not rolled at Gloom ${level}`}
                      onClick={() =>
                        act(rollGloomEvent, { id, pick: { face: row.min, column } }, picking.close)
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
