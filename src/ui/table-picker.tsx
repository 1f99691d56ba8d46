import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { TableRegistry } from '../engine';
import { IconButton } from './button';
import { Input } from './input';
import { sheet } from './navigation';
import { Row } from './row';
import { Sheet } from './sheet';
import { ShellContext } from './shell-context';

interface TablePickerProps {
  /** What the table is for. It must be unique on its screen. */
  label: string;
  tables: TableRegistry;
  value?: string;
  /** Called with `undefined` when the choice is cleared. */
  onChoose: (table: string | undefined) => void;
}

const pickerSheet = sheet('pick-table');
const MAX_SHOWN = 40;

/** A row that names the table in use, and the sheet in which any is chosen. The GM's own come first. */
export function TablePicker({ label, tables, value = '', onChoose }: TablePickerProps): VNode {
  const { cite } = useContext(ShellContext);
  const [query, setQuery] = useState('');
  const chosen = tables.get(value);
  const found = [...tables.values()]
    .filter(({ title }) => title.toLowerCase().includes(query.trim().toLowerCase()))
    .sort((a, b) => Number(b.book === 'gm') - Number(a.book === 'gm'));
  return (
    <div>
      <div class="rows">
        <Row
          icon="gi:rolling-dices"
          title={label}
          detail={chosen?.title ?? 'Choose a table'}
          onClick={() => pickerSheet.open(label)}
        >
          {chosen && (
            <IconButton
              icon="close"
              label={`Stop using ${chosen.title}`}
              onClick={() => onChoose(undefined)}
            />
          )}
        </Row>
      </div>
      {pickerSheet.value === label && (
        <Sheet of={pickerSheet} title={label}>
          <Input label="Find a table" value={query} onInput={setQuery} />
          <div class="rows">
            {found.slice(0, MAX_SHOWN).map((table) => (
              <Row
                key={table.id}
                title={table.title}
                detail={`${table.dice} · ${cite(table)}`}
                pressed={table === chosen}
                onClick={() => {
                  pickerSheet.close();
                  onChoose(table.id);
                }}
              />
            ))}
            {found.length > MAX_SHOWN && <Row title="Type a name to find the rest" />}
            <Row icon="plus" title="Add a table of your own" to="/tables" />
          </div>
        </Sheet>
      )}
    </div>
  );
}
