import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted, LINE_LIMIT } from '../../../engine';
import { IconButton, Input, Row, Toggle } from '../../../ui';
import { faultsOf } from '../rules/check';
import type { EditableTable, ImportedTable } from '../rules/editable-table';
import { Faults, linkChecker, Rows, sizeText } from './parts';

interface PreviewProps {
  imported: ImportedTable[];
  onChange: (imported: ImportedTable[]) => void;
  /** Reads the source again, with or without a header. */
  onHeader: (header: boolean) => void;
}

/** What was read, before it is added. Of several tables, one is open at a time. */
export function Preview({ imported, onChange, onHeader }: PreviewProps): VNode {
  const [opened, open] = useState(-1);
  const isKnown = linkChecker(imported.map(({ table }) => table));
  const several = imported.length > 1;
  return (
    <section class="stack" aria-label="Preview">
      {imported.map(({ table, notes, header }, at) => {
        const shown = !several || at === opened;
        const change = (patch: Partial<EditableTable>): void =>
          onChange(
            imported.map((read, index) => (index === at ? { ...read, table: { ...table, ...patch } } : read)),
          );
        const warnings = several ? faultsOf(table, isKnown).length + notes.length : 0;
        return (
          <div key={at} class="stack">
            {several && (
              <div class="rows">
                <Row
                  icon={shown ? 'up' : 'down'}
                  title={table.title}
                  detail={
                    <>
                      {sizeText(table)}
                      {warnings > 0 && <strong class="partial"> · {counted(warnings, 'warning')}</strong>}
                    </>
                  }
                  pressed={shown}
                  onClick={() => open(shown ? -1 : at)}
                >
                  <IconButton
                    icon="remove"
                    caption="Leave out"
                    label={`Leave out ${table.title}`}
                    onClick={() => onChange(imported.filter((_, index) => index !== at))}
                  />
                </Row>
              </div>
            )}
            {shown && (
              <>
                <div class="tables-head">
                  <Input
                    label="Title"
                    limit={LINE_LIMIT}
                    value={table.title}
                    onInput={(title) => change({ title })}
                  />
                  <Input label="Die" literal value={table.dice} onInput={(dice) => change({ dice })} />
                </div>
                {!several && header !== undefined && (
                  <div class="rows">
                    <Toggle label="The first row is a header" on={header} onChange={onHeader} />
                  </div>
                )}
                <Faults table={table} isKnown={isKnown} onRepair={change} />
                {notes.map((note) => (
                  <p key={note} class="muted">
                    {note}
                  </p>
                ))}
                <Rows table={table} />
              </>
            )}
          </div>
        );
      })}
    </section>
  );
}
