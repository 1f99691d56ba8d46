import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cite } from '../../../content/books';
import type { Link, Table, TableRegistry, Row as TableRow } from '../../../engine';
import { grouped, rowsLeft, rowText, spanText } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Row } from '../../../ui';
import { pinnedKeys, togglePin } from '../../pins/rules/pins';
import { reshuffle } from '../rules/decks';

const ROWS_SHOWN = 200;

interface WholeTableProps {
  table: Table;
  tables: TableRegistry;
  current?: TableRow;
  onPick: (total: number) => void;
  onFollow: (table: string) => void;
}

/** A table as its book prints it. A row can be taken without rolling, and its links followed. */
export function WholeTable({ table, tables, current, onPick, onFollow }: WholeTableProps): VNode {
  const pinned = pinnedKeys(records).includes(table.id);
  const [shown, show] = useState(ROWS_SHOWN);
  const left = new Set(rowsLeft(table));
  const links = (rolls: Record<string, Link>, named = ''): VNode => (
    <div class="fates-links">
      {[
        ...new Set(
          Object.values(rolls).flatMap(
            (link) => ('table' in link && link.table !== table.id && tables.get(link.table)) || [],
          ),
        ),
      ].map(({ id, title }) => (
        <Button key={id} look="quiet" label={`Open ${title}`} onClick={() => onFollow(id)}>
          {named.startsWith(title) ? 'Open' : title} ›
        </Button>
      ))}
    </div>
  );
  return (
    <section class="rows" aria-label="The whole table">
      <Row class="feature" title={`${table.title} · ${table.dice}`} detail={cite(table)}>
        <Button pressed={pinned} onClick={() => act(togglePin, { key: table.id, title: table.title })}>
          {pinned ? 'Pinned' : 'Pin'}
        </Button>
      </Row>
      {table.drawn && (
        <Row title={`${grouped(left.size)} of ${grouped(table.rows.length)} left`}>
          <Button onClick={() => act(reshuffle, table)}>Reshuffle</Button>
        </Row>
      )}
      {table.rows.slice(0, shown).map((row) => (
        <Row
          key={spanText(row)}
          class="table-row fates-row"
          title={
            <>
              <span>{spanText(row)}</span> {rowText(row, tables)}
            </>
          }
          detail={!left.has(row) && 'Drawn'}
          pressed={row === current}
          onClick={() => onPick(row.min)}
        >
          {links({ ...row.rolls, ...row.details }, row.text)}
        </Row>
      ))}
      {table.rows.length > shown && <Row icon="down" title="More rows" onClick={() => show(shown * 3)} />}
      {table.details && (
        <Row class="fates-row" title="Suggested details">
          {links(table.details)}
        </Row>
      )}
    </section>
  );
}
