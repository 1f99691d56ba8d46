import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cite } from '../engine/books';
import type { TableRegistry } from '../engine/tables/table';
import { IconButton } from './button';
import { Input } from './input';
import { sheet } from './navigation';
import { Row } from './row';
import { Sheet } from './sheet';

interface TablePickerProps {
  /** What the table is for. No two on a screen have the same. */
  label: string;
  shelf: TableRegistry;
  value?: string;
  /** With nothing when the table is taken away. */
  onChoose: (table: string | undefined) => void;
}

const picking = sheet('pick-table');
const SHOWN = 40;

/** A row that names the table in use, and the sheet in which any is chosen. The GM's own come first. */
export function TablePicker({ label, shelf, value = '', onChoose }: TablePickerProps): VNode {
  const [sought, seek] = useState('');
  const chosen = shelf.get(value);
  const found = [...shelf.values()]
    .filter(({ title }) => title.toLowerCase().includes(sought.trim().toLowerCase()))
    .sort((a, b) => Number(b.book === 'gm') - Number(a.book === 'gm'));
  return (
    <div>
      <div class="rows">
        <Row
          icon="gi:rolling-dices"
          title={label}
          detail={chosen?.title ?? 'Choose a table'}
          onClick={() => picking.open(label)}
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
      {picking.value === label && (
        <Sheet of={picking} title={label}>
          <Input label="Find a table" value={sought} onInput={seek} />
          <div class="rows">
            {found.slice(0, SHOWN).map((table) => (
              <Row
                key={table.id}
                title={table.title}
                detail={`${table.dice} · ${cite(table)}`}
                pressed={table === chosen}
                onClick={() => {
                  picking.close();
                  onChoose(table.id);
                }}
              />
            ))}
            {found.length > SHOWN && <Row title="Type a name to find the rest" />}
            <Row icon="plus" title="Add a table of your own" to="/tables" />
          </div>
        </Sheet>
      )}
    </div>
  );
}
