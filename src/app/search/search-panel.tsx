import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keyOf, type SearchItem } from '../../engine';
import { localSignal, records } from '../../store';
import { pinnedKeys, QUERY_LIMIT, recentResults } from '../../tools';
import { Input, isPlayer, useDraft } from '../../ui';
import { itemsByKey } from '../catalogue/search-items';
import { ItemCard } from './item-card';
import { findItem, matchesOf, openInFull, prepareIndex, roll } from './items';
import { Matches } from './matches';
import { ItemAtHand, Pins } from './pin-list';
import './search.css';

const RECENTS_SHOWN = 4;

/** The key of the thing last looked up on this device. */
const lookedUp = localSignal('looked-up', '');

function LastLookedUp(): VNode {
  const item = lookedUp.value ? findItem(lookedUp.value) : undefined;
  if (item) return <ItemCard item={item} />;
  return (
    <p class="muted search-hint">
      {isPlayer.value
        ? 'Moves, spells, tags and gear show here.'
        : 'A rule or a monster shows here, and a table rolls: try “name”. Pin what you want at hand.'}
    </p>
  );
}

function RolledLately({ onShow }: { onShow: (key: string) => void }): VNode | null {
  const shownAbove = [lookedUp.value, ...pinnedKeys(records)];
  const keys = recentResults(records)
    .map(({ table }) => table)
    .filter((table) => !shownAbove.includes(table))
    .slice(0, RECENTS_SHOWN);
  const items = itemsByKey(records, keys);
  if (items.size === 0) return null;
  return (
    <section class="stack search-pins">
      <h2 class="heading">Rolled lately</h2>
      <div class="rows">
        {keys
          .flatMap((key) => items.get(key) ?? [])
          .map((item) => (
            <ItemAtHand key={keyOf(item)} item={item} onShow={onShow} />
          ))}
      </div>
    </section>
  );
}

/** The search box over its matches or, while it is empty, over the thing last looked up and the pins. */
export function Search({ inSheet }: { inSheet?: boolean }): VNode {
  const [query, setQuery] = useDraft(inSheet ? 'search' : 'search-pane', '');
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => () => setQuery(undefined), []);
  const show = (key: string): void => {
    lookedUp.value = key;
    box.current?.parentElement?.scrollIntoView({ block: 'start' });
  };
  const choose = (item: SearchItem): void => {
    setQuery(undefined);
    if (!item.preview) {
      openInFull(item);
      return;
    }
    if ('table' in item.preview) roll(item.preview.table);
    show(keyOf(item));
  };
  const chooseFirst = async (): Promise<void> => {
    const [first] = await records.whenLoaded(() => matchesOf(query));
    if (first) choose(first);
  };
  return (
    <div class="stack search">
      <div class="search-box" ref={box} onFocusIn={prepareIndex}>
        <Input
          label={inSheet ? 'Search for' : 'Search everything'}
          hideLabel
          literal
          placeholder="A rule, a monster, a name…"
          limit={QUERY_LIMIT}
          value={query}
          onInput={setQuery}
          onEnter={chooseFirst}
        />
      </div>
      {query.trim() ? (
        <Matches query={query} onChoose={choose} />
      ) : (
        <>
          <LastLookedUp />
          <Pins onShow={show} />
          {inSheet && !isPlayer.value && <RolledLately onShow={show} />}
        </>
      )}
    </div>
  );
}

export default function ReferencePanel(): VNode {
  return <Search />;
}
