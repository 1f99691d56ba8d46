import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../../engine';
import { act, records, showThrown } from '../../../store';
import type { ScreenProps } from '../../../ui';
import { Button, EmptyState, go, IconButton, Input, pickFile, Row, Screen, useDraft } from '../../../ui';
import { addTables } from '../rules/edit';
import type { EditableTable, ImportedTable } from '../rules/editable-table';
import { READ_LIMIT } from '../rules/read/decode';
import { readTables } from '../rules/read/recognise';
import { allEditableTables } from '../rules/stored';
import { Editor } from './editor';
import { sizeText } from './parts';
import { Preview } from './preview';

const BLANK: EditableTable = {
  title: 'New table',
  dice: 'd6',
  columns: ['Result'],
  deck: false,
  rows: [1, 2, 3, 4, 5, 6].map((face) => ({ min: face, max: face, cells: [''] })),
};

/** Pasted text, or a file's bytes and name. */
interface Source {
  input: Uint8Array | string;
  name?: string;
}

export default function TablesScreen({ params }: ScreenProps): VNode {
  return params._splat ? <Editor key={params._splat} id={params._splat} /> : <ImportScreen />;
}

function ImportScreen(): VNode {
  const [text, setText] = useDraft('tables/paste', '');
  const [edited, setEdited] = useState<ImportedTable[]>();
  const [lastRead, setLastRead] = useState<Source>();
  const pasted = useMemo((): { imported: ImportedTable[]; error?: string } => {
    try {
      return { imported: text.trim() ? readTables(text) : [] };
    } catch (error) {
      return { imported: [], error: messageOf(error) };
    }
  }, [text]);
  const imported = edited ?? pasted.imported;
  const tables = imported.map(({ table }) => table);
  const own = allEditableTables(records);
  const paste = (typed?: string): void => {
    setText(typed);
    setLastRead(undefined);
    setEdited(undefined);
  };
  const read = (source: Source, header?: boolean): void => {
    try {
      setEdited(readTables(source.input, source.name, header));
      setLastRead(source);
    } catch (error) {
      showThrown(error);
    }
  };
  const open = async (): Promise<void> => {
    const picked = await pickFile();
    await picked
      ?.slice(0, READ_LIMIT)
      .arrayBuffer()
      .then((bytes) => read({ input: new Uint8Array(bytes), name: picked.name }), showThrown);
  };
  const add = (): void =>
    act(addTables, tables, ({ ids }) => {
      paste();
      if (ids.length === 1) go(`/fates/${ids[0]}`);
    });
  return (
    <Screen
      title="Your tables"
      back="/fates"
      dock={
        imported[0] ? (
          <>
            <Button onClick={() => paste()}>Discard</Button>
            <Button look="main" onClick={add}>
              {imported[1] ? `Add ${imported.length} tables` : 'Add table'}
            </Button>
          </>
        ) : (
          <>
            <Button onClick={() => act(addTables, [BLANK], ({ ids }) => go(`/tables/${ids[0]}`))}>
              Write one
            </Button>
            <Button look="main" onClick={open}>
              Open a file
            </Button>
          </>
        )
      }
    >
      <div class="panes">
        <Input
          label="Paste a table"
          placeholder={'d6 Weather\n1-3 Drizzle\n4-5 Fog for [[1d4]] hours\n6 Hail'}
          lines={5}
          limit={Infinity}
          literal
          value={text}
          error={pasted.error}
          onInput={paste}
        />
        {imported[0] ? (
          <Preview
            imported={imported}
            onChange={setEdited}
            onHeader={(header) => read(lastRead ?? { input: text }, header)}
          />
        ) : own[0] ? (
          <div class="rows">
            {own.reverse().map(([id, table]) => (
              <Row key={id} title={table.title} detail={sizeText(table)} to={`/fates/${id}`}>
                <IconButton icon="edit" caption="Edit" label={`Edit ${table.title}`} to={`/tables/${id}`} />
              </Row>
            ))}
          </div>
        ) : (
          <EmptyState icon="gi:open-book" title="Bring your own tables">
            Paste from a blog, a PDF or a spreadsheet, or open a text, Markdown, CSV, Foundry or Roll20 file.
          </EmptyState>
        )}
      </div>
    </Screen>
  );
}
