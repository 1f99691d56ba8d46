import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { counted, type TableRegistry } from '../../../engine';
import { param, Row } from '../../../ui';
import { tablesByChapter } from '../rules/chapters';

const opened = param('chapter');

/** Every table by book, with one chapter open at a time. */
export function Contents({ tables }: { tables: TableRegistry }): VNode {
  return (
    <div class="stack">
      {[...tablesByChapter(tables)].flatMap(([book, chapters]) => [
        <h2 key={book} class="heading">
          {book}
        </h2>,
        <div key={`${book}/`} class="rows">
          {[...chapters].flatMap(([chapter, tables]) => {
            const name = `${book}/${chapter}`;
            const open = opened.value === name;
            return [
              <Row
                key={name}
                icon={open ? 'up' : 'down'}
                title={chapter}
                detail={counted(tables.length, 'table')}
                pressed={open}
                onClick={() => opened.set(open ? undefined : name)}
              />,
              ...(open ? tables : []).map((table) => (
                <Row
                  key={table.id}
                  class="fates-entry"
                  title={table.title}
                  detail={`${table.dice} · ${cite(table)}`}
                  to={`/fates/${table.id}`}
                />
              )),
            ];
          })}
        </div>,
      ])}
    </div>
  );
}
