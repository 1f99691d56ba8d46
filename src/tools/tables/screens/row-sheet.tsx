import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cite } from '../../../content/books';
import { NOTE_LIMIT, spanText } from '../../../engine';
import { records } from '../../../store';
import type { SheetHandle } from '../../../ui';
import { Button, IconButton, Input, Row, Sheet, Stepper, sheet, TextField } from '../../../ui';
import { OwnTable } from '../records';
import { addRow, swapRows, type TablePatch, withoutRow } from '../rules/edit';
import type { EditableRow, EditableTable } from '../rules/editable-table';
import { tablesIn } from '../rules/registry';

export type ChangeTable = (what: string, patch: TablePatch, done?: () => void) => void;

export const rowSheet: SheetHandle = sheet('row');
const linkSheet = sheet('link');
const RANGE_LIMIT = 1_000_000;
const LINKS_SHOWN = 30;

interface RowSheetProps {
  id: string;
  table: EditableTable;
  change: ChangeTable;
}

export function RowSheet({ id, table, change }: RowSheetProps): VNode | null {
  const [query, setQuery] = useState('');
  const at = Number(rowSheet.value);
  const row = table.rows[at];
  if (!row) return null;
  const name = `row ${spanText(row)}`;
  const last = at === table.rows.length - 1;
  const edit = (patch: (old: EditableRow) => Partial<EditableRow>): void =>
    change(`changed ${name}`, ({ rows }) => ({
      rows: rows.map((old, index) => (index === at ? { ...old, ...patch(old) } : old)),
    }));
  const write = (column: number, text: (old: string) => string): void =>
    edit(({ cells }) => ({ cells: Object.assign([...cells], { [column]: text(cells[column] ?? '') }) }));
  const show = (by: number) => (): void => rowSheet.open(`${at + by}`);
  const move = (by: number): void =>
    change(`moved ${name}`, ({ rows }) => ({ rows: swapRows(rows, Math.min(at, at + by)) }), show(by));
  return (
    <>
      <Sheet
        of={rowSheet}
        title={`Row ${spanText(row)}`}
        dock={
          <>
            <Button disabled={!at} onClick={show(-1)}>
              Previous
            </Button>
            <Button look="main" onClick={last ? () => change('added a row', addRow, show(1)) : show(1)}>
              {last ? 'Add a row' : 'Next row'}
            </Button>
          </>
        }
      >
        {row.cells.map((cell, column) => {
          const label = table.columns[column] || 'Result';
          return (
            <div key={column} class="field-row tables-cell">
              <TextField
                id={`${id}/${at}/${column}`}
                label={label}
                lines={3}
                limit={NOTE_LIMIT}
                placeholder="[[2d6]] goats"
                value={cell}
                onCommit={(text) => write(column, () => text)}
              />
              <Button label={`Link a table in ${label}`} onClick={() => linkSheet.open(`${column}`)}>
                Link
              </Button>
            </div>
          );
        })}
        <div class="cluster">
          <Stepper
            label="From"
            min={-RANGE_LIMIT}
            max={RANGE_LIMIT}
            value={row.min}
            onChange={(min) => edit(({ max }) => ({ min, max: Math.max(min, max) }))}
          />
          <Stepper
            label="To"
            min={-RANGE_LIMIT}
            max={RANGE_LIMIT}
            value={row.max}
            onChange={(max) => edit(({ min }) => ({ max, min: Math.min(min, max) }))}
          />
        </div>
        <div class="cluster">
          <IconButton icon="up" caption="Up" label="Move up" disabled={!at} onClick={() => move(-1)} />
          <IconButton icon="down" caption="Down" label="Move down" disabled={last} onClick={() => move(1)} />
          <Button
            look="danger"
            disabled={last && !at}
            onClick={() => change(`removed ${name}`, (now) => withoutRow(now, at), rowSheet.close)}
          >
            Remove row
          </Button>
        </div>
      </Sheet>
      {linkSheet.value && (
        <Sheet of={linkSheet} title="Link a table">
          <Input label="Find a table" value={query} onInput={setQuery} />
          <div class="rows">
            {[...tablesIn(records).values()]
              .reverse()
              .filter(({ title }) => title.toLowerCase().includes(query.trim().toLowerCase()))
              .slice(0, LINKS_SHOWN)
              .map((target) => (
                <Row
                  key={target.id}
                  title={target.title}
                  detail={`${target.dice} · ${cite(target)}`}
                  onClick={() => {
                    // The GM's own tables are linked by title, which an export keeps.
                    const link =
                      records.find(OwnTable, target.id) && !/[[\]]/.test(target.title)
                        ? target.title
                        : target.id;
                    write(Number(linkSheet.value), (old) => `${old} [[${link}]]`.trim());
                    linkSheet.close();
                  }}
                />
              ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
