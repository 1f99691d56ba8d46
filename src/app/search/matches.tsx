import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted, joinParts, keyOf, type SearchItem } from '../../engine';
import { excerpt } from '../../tools';
import { Button, EmptyState, Row } from '../../ui';
import { matchesOf } from './items';
import { PinButton } from './pin-button';

const PAGE = 12;

export function Matches({ query, onChoose }: { query: string; onChoose: (item: SearchItem) => void }): VNode {
  const [more, setMore] = useState({ query, shown: PAGE });
  const shown = more.query === query ? more.shown : PAGE;
  const found = matchesOf(query);
  return (
    <>
      <p class="unseen" aria-live="polite">
        {counted(found.length, 'match', 'matches')}
      </p>
      {found.length > 0 ? (
        <div class="rows">
          {found.slice(0, shown).map((item) => (
            <Row
              key={keyOf(item)}
              icon={item.icon}
              title={excerpt(item.title, query)}
              detail={joinParts(item.category, item.text && excerpt(item.text, query))}
              onClick={() => onChoose(item)}
            >
              {/* What shows in place has Pin on its card. */}
              {!item.preview && <PinButton item={item} quiet />}
            </Row>
          ))}
        </div>
      ) : (
        <EmptyState icon="search" title="Nothing found">
          Try fewer words, or just the start of one.
        </EmptyState>
      )}
      {found.length > shown && (
        <Button onClick={() => setMore({ query, shown: shown + 2 * PAGE })}>Show more</Button>
      )}
    </>
  );
}
