import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Revision, TableRegistry, TableResult } from '../engine';
import { LINE_LIMIT, rowFor, rowText, spanText, tableIdOf, textOf } from '../engine';
import type { SheetHandle } from './navigation';
import { Row } from './row';
import { Sheet } from './sheet';
import { TextField } from './text-field';

interface ResultEditorProps {
  of: SheetHandle;
  /** Names the result, for keeping half-typed text. */
  id: string;
  result: TableResult;
  tables: TableRegistry;
  /** The most characters that can be typed. */
  limit?: number;
  onRevise: (revision: Revision) => void;
  /** Goes between the text and its table, such as the results that it led to. */
  children?: ComponentChildren;
}

/** The sheet in which any generated result is rolled again, picked from its table or typed over. */
export function ResultEditor({
  of,
  id,
  result,
  tables,
  limit = LINE_LIMIT,
  onRevise,
  children,
}: ResultEditorProps): VNode {
  const table = tables.get(tableIdOf(result));
  const { total, text } = result;
  // A result that is kept as plain text has no total.
  const current =
    table && (total === undefined ? table.rows.find((row) => row.text === text) : rowFor(table, total));
  const rows = useRef<HTMLDivElement>(null);
  useEffect(() => {
    rows.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'center' });
  }, [current]);
  return (
    <Sheet
      of={of}
      title={result.title}
      button={{ text: 'Roll again', onClick: () => onRevise({ how: 'roll' }) }}
    >
      <TextField
        id={id}
        label={result.title}
        hideLabel
        required
        limit={limit}
        value={textOf(result)}
        onCommit={(text) => onRevise({ how: 'type', text })}
      />
      {children}
      {table && (
        <div ref={rows} class="rows scrolls">
          {table.rows.map((row) => (
            <Row
              key={row.min}
              class="table-row"
              title={
                <>
                  <span>{spanText(row)}</span> {rowText(row, tables)}
                </>
              }
              pressed={row === current}
              onClick={() => {
                onRevise({ how: 'pick', total: row.min });
                of.close();
              }}
            />
          ))}
        </div>
      )}
    </Sheet>
  );
}
