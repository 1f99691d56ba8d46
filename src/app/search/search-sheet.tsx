import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted, joinParts, type SearchItem } from '../../engine';
import { records } from '../../store';
import { buildSearchIndex, excerpt, type IndexedItem, QUERY_LIMIT, search } from '../../tools';
import {
  address,
  Button,
  EmptyState,
  go,
  Input,
  isPlayer,
  Row,
  Sheet,
  ShellContext,
  sheet,
  useDraft,
} from '../../ui';
import { searchItemsIn } from '../catalogue/search-items';
import './search.css';

const searchSheet = sheet('search');
const PAGE = 30;

/** Adds the screen under the search, for the found screen's Back button. */
function withWayBack(to: string): string {
  const here = new URLSearchParams(address.value.search);
  here.delete('search');
  const back = `${address.value.pathname}?${here}`.replace(/\?$/, '');
  return back === to ? to : `${to}${to.includes('?') ? '&' : '?'}${new URLSearchParams({ back })}`;
}

function open(item: SearchItem): void {
  if ('to' in item) go(withWayBack(item.to));
  else sheet(item.sheet[0]).open(item.sheet[1]);
}

function ItemRows({ items, query = '' }: { items: SearchItem[]; query?: string }): VNode {
  return (
    <div class="rows">
      {items.map((item, at) => (
        <Row
          key={at}
          icon={item.icon}
          title={excerpt(item.title, query)}
          detail={joinParts(item.category, item.text && excerpt(item.text, query))}
          onClick={() => open(item)}
        />
      ))}
    </div>
  );
}

function SearchBox({ index }: { index: IndexedItem[] }): VNode {
  const [query, setQuery] = useDraft('search', '');
  const [shown, setShown] = useState(PAGE);
  const box = useRef<HTMLDivElement>(null);
  // The sheet has opened by now. Text from before a restart is selected, so that typing replaces it.
  useLayoutEffect(() => {
    const input = box.current?.querySelector('input');
    input?.focus();
    input?.select();
    return () => setQuery(undefined);
  }, []);
  const found = search(index, query);
  return (
    <Sheet of={searchSheet} title="Search">
      <div class="search-box" ref={box}>
        <Input
          label="Search for"
          hideLabel
          literal
          placeholder="A table, a move, a tag, a name…"
          limit={QUERY_LIMIT}
          value={query}
          onInput={(typed) => {
            setQuery(typed);
            setShown(PAGE);
          }}
          onEnter={() => found[0] && open(found[0])}
        />
      </div>
      <p class="unseen" aria-live="polite">
        {query && counted(found.length, 'match', 'matches')}
      </p>
      {found.length > 0 ? (
        <ItemRows items={found.slice(0, shown)} query={query} />
      ) : query.trim() ? (
        <EmptyState icon="search" title="Nothing found">
          Try fewer words, or just the start of one.
        </EmptyState>
      ) : (
        <Suggestions index={index} />
      )}
      {found.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Show more</Button>}
    </Sheet>
  );
}

/** What an empty box offers. */
function Suggestions({ index }: { index: IndexedItem[] }): VNode {
  const items = index.map(({ item }) => item).filter(({ suggested }) => suggested);
  items.sort((a, b) => (a.suggested?.order ?? 0) - (b.suggested?.order ?? 0));
  const headings = [...new Set(items.map(({ suggested }) => suggested?.heading))];
  return (
    <>
      {headings.map((heading) => (
        <section key={heading} class="stack">
          <h3 class="heading">{heading}</h3>
          <ItemRows items={items.filter(({ suggested }) => suggested?.heading === heading)} />
        </section>
      ))}
      {items.length === 0 && (
        <EmptyState icon="search" title="Find anything">
          Tables, moves, tags, rulings and all that is in your campaign. Tables that you pin or roll wait
          here.
        </EmptyState>
      )}
    </>
  );
}

/** The index is made here, so that it follows the records and not each letter typed. */
export default function SearchSheet(): VNode {
  const { hasScreen, hasSheet } = useContext(ShellContext);
  records.requireAll();
  const items = searchItemsIn(records).filter(
    (item) => !(item.gm && isPlayer.value) && ('to' in item ? hasScreen(item.to) : hasSheet(item.sheet[0])),
  );
  return <SearchBox index={buildSearchIndex(items)} />;
}
