import type { VNode } from 'preact';
import { LINE_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import {
  Button,
  datedFileName,
  EmptyState,
  go,
  IconButton,
  MenuRow,
  Row,
  Screen,
  saveOrShareFile,
  TextField,
  Toggle,
} from '../../../ui';
import { OwnTable } from '../records';
import { diceFault, renumber } from '../rules/check';
import { addColumn, addRow, removeTable, rewriteTable, withoutColumn } from '../rules/edit';
import { toCsv, toMarkdown } from '../rules/export';
import { editableTableOf } from '../rules/stored';
import { Faults, linkChecker, Rows } from './parts';
import { type ChangeTable, RowSheet, rowSheet } from './row-sheet';

export function Editor({ id }: { id: string }): VNode {
  const own = records.find(OwnTable, id);
  if (!own) {
    return (
      <Screen title="Your tables" back="/tables">
        <EmptyState icon="gi:open-book" title="No such table">
          It may have been removed.
        </EmptyState>
      </Screen>
    );
  }
  const table = editableTableOf(records, own);
  const { title, dice, columns, deck, rows } = table;
  const change: ChangeTable = (what, patch, done) => act(rewriteTable, { id, what, patch }, done);
  const saveFile = (text: string, extension: string, type: string): void =>
    void saveOrShareFile(new File([text], datedFileName(title, extension), { type }));
  return (
    <Screen
      title={title}
      back="/tables"
      menu={
        <MenuRow
          icon="remove"
          title="Remove this table"
          onClick={() => act(removeTable, id, () => go('/tables', { replace: true }))}
        />
      }
      dock={
        <>
          <Button to={`/fates/${id}`}>Roll it</Button>
          <Button
            look="main"
            icon="plus"
            onClick={() => change('added a row', addRow, () => rowSheet.open(`${rows.length}`))}
          >
            Add a row
          </Button>
        </>
      }
    >
      <div class="panes">
        <div class="stack">
          <div class="tables-head">
            <TextField
              id={`${id}/title`}
              label="Title"
              required
              limit={LINE_LIMIT}
              value={title}
              onCommit={(title) => change('renamed', () => ({ title }))}
            />
            <TextField
              id={`${id}/dice`}
              label="Die"
              required
              literal
              value={dice}
              validate={diceFault}
              onCommit={(dice) => change(`rolls ${dice}`, () => ({ dice }))}
            />
          </div>
          <Faults
            table={table}
            isKnown={linkChecker()}
            onRepair={(repaired, label) => change(label, () => repaired)}
          />
          <Rows table={table} onOpen={(at) => rowSheet.open(`${at}`)} />
        </div>
        <div class="stack">
          <div class="rows">
            <Toggle
              label="Draw without replacement"
              detail="Like a deck: a drawn row does not come again"
              on={deck}
              onChange={(deck) => change(deck ? 'draws like a deck' : 'rolls freely', () => ({ deck }))}
            />
            <Row
              icon="again"
              title="Renumber from 1"
              detail="Each row keeps its width, and the die follows"
              onClick={() => change('renumbered', renumber)}
            />
          </div>
          {columns.map((column, at) => (
            <div key={at} class="field-row tables-cell">
              <TextField
                id={`${id}/column/${at}`}
                label={`Column ${at + 1}`}
                placeholder="Result"
                limit={LINE_LIMIT}
                value={column}
                onCommit={(name) =>
                  change('renamed a column', (now) => ({
                    columns: now.columns.map((old, index) => (index === at ? name : old)),
                  }))
                }
              />
              <IconButton
                icon="remove"
                caption="Remove"
                label={`Remove column ${at + 1}`}
                disabled={columns.length < 2}
                onClick={() => change('removed a column', (now) => withoutColumn(now, at))}
              />
            </div>
          ))}
          <Button icon="plus" onClick={() => change('added a column', addColumn)}>
            Add a column
          </Button>
          <div class="cluster">
            <Button onClick={() => saveFile(toMarkdown(table), 'md', 'text/markdown')}>
              Export Markdown
            </Button>
            <Button onClick={() => saveFile(toCsv(table), 'csv', 'text/csv')}>Export CSV</Button>
          </div>
        </div>
      </div>
      <RowSheet id={id} table={table} change={change} />
    </Screen>
  );
}
