import type { VNode } from 'preact';
import { cite } from '../../../engine/books';
import {
  type Link,
  rowText,
  type Shelf,
  spanText,
  type Table,
  type Row as TableRow,
} from '../../../engine/tables/table';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { Row } from '../../../ui/row';
import { Pin } from '../records';
import { togglePin } from '../rules/results';

interface WholeTableProps {
  table: Table;
  shelf: Shelf;
  current?: TableRow;
  onPick: (total: number) => void;
  onFollow: (table: string) => void;
}

/** A table as its book prints it. A row can be taken without rolling, and its links followed. */
export function WholeTable({ table, shelf, current, onPick, onFollow }: WholeTableProps): VNode {
  const pinned = records.where(Pin, 'table', table.id).length > 0;
  const links = (rolls: Record<string, Link>, named = ''): VNode => (
    <div class="fates-links">
      {[
        ...new Set(
          Object.values(rolls).flatMap(
            (link) => ('table' in link && link.table !== table.id && shelf.get(link.table)) || [],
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
        <Button pressed={pinned} onClick={() => act(togglePin, { shelf, table: table.id })}>
          {pinned ? 'Pinned' : 'Pin'}
        </Button>
      </Row>
      {table.rows.map((row) => (
        <Row
          key={row.min}
          class="table-row fates-row"
          title={
            <>
              <span>{spanText(row)}</span> {rowText(row, shelf)}
            </>
          }
          pressed={row === current}
          onClick={() => onPick(row.min)}
        >
          {links({ ...row.rolls, ...row.details }, row.text)}
        </Row>
      ))}
      {table.details && (
        <Row class="fates-row" title="Suggested details">
          {links(table.details)}
        </Row>
      )}
    </section>
  );
}
