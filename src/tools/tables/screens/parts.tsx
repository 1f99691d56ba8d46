import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted, grouped, spanText } from '../../../engine';
import { records } from '../../../store';
import { Button, IconButton, Row } from '../../../ui';
import { FAULT_LIMIT, faultsOf } from '../rules/check';
import type { EditableTable } from '../rules/editable-table';
import { linkResolver, TABLE_LINK } from '../rules/links';
import { tablesIn } from '../rules/registry';
import { allEditableTables } from '../rules/stored';
import './tables.css';

const ROWS_SHOWN = 100;

export function sizeText({ dice, rows }: EditableTable): string {
  return `${dice} · ${counted(rows.length, 'row')}`;
}

/** Whether a link finds one of the campaign's tables, or one that is about to be added. */
export function linkChecker(added: EditableTable[] = []): (name: string) => boolean {
  const unsaved = added.map((table, at): [string, EditableTable] => [`[${at}]`, table]);
  const find = linkResolver([...unsaved, ...allEditableTables(records)], tablesIn(records));
  return (name) => find(name) !== undefined;
}

interface FaultsProps {
  table: EditableTable;
  isKnown: (name: string) => boolean;
  onRepair: (table: EditableTable, label: string) => void;
}

export function Faults({ table, isKnown, onRepair }: FaultsProps): VNode {
  const faults = useMemo(() => faultsOf(table, isKnown), [table, isKnown]);
  return (
    <>
      {faults.map(({ text, repair }) => (
        <div key={text} class="stack tables-fault">
          <p role="status">{text}</p>
          <Button onClick={() => onRepair(repair.table, repair.label)}>{repair.label}</Button>
        </div>
      ))}
      {faults.length === FAULT_LIMIT && <p class="muted">Any more are named as these are repaired.</p>}
    </>
  );
}

export function Rows({ table, onOpen }: { table: EditableTable; onOpen?: (at: number) => void }): VNode {
  const tables = tablesIn(records);
  const { rows, columns } = table;
  const [firstRow, setFirstRow] = useState(0);
  const from = firstRow < rows.length ? firstRow : 0;
  const to = Math.min(rows.length, from + ROWS_SHOWN);
  const last = Math.floor((rows.length - 1) / ROWS_SHOWN) * ROWS_SHOWN;
  return (
    <section class="rows" aria-label="Rows">
      <Row
        title={columns.join(' · ') || 'Result'}
        detail={
          last > 0
            ? `Rows ${grouped(from + 1)} to ${grouped(to)} of ${grouped(rows.length)}`
            : sizeText(table)
        }
      >
        {last > 0 && (
          <>
            <IconButton
              icon="back"
              caption="Earlier"
              label="Earlier rows"
              onClick={() => setFirstRow(from ? from - ROWS_SHOWN : last)}
            />
            <IconButton
              icon="next"
              caption="Later"
              label="Later rows"
              onClick={() => setFirstRow(from + ROWS_SHOWN)}
            />
          </>
        )}
      </Row>
      {rows.slice(from, to).map((row, at) => (
        <Row
          key={at}
          class="table-row"
          title={
            <>
              <span>{spanText(row)}</span>{' '}
              {row.cells.join(' · ').replace(TABLE_LINK, (_, id) => `[${tables.get(id)?.title ?? id}]`) ||
                '(empty)'}
            </>
          }
          onClick={onOpen && (() => onOpen(from + at))}
        />
      ))}
    </section>
  );
}
