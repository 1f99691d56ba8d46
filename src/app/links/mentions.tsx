import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { joinParts, keyOf } from '../../engine';
import { excerpt } from '../../tools';
import { Button, Row } from '../../ui';
import { linkedItem, mentionsOf, openInFull } from '../search/items';

const PAGE = 8;

/** `id` is a search item's key. */
export default function MentionsPanel({ id }: { id: string }): VNode | null {
  const [shown, setShown] = useState(PAGE);
  const found = mentionsOf(id);
  if (found.length === 0) return null;
  const name = linkedItem(id)?.title ?? '';
  return (
    <section class="stack" aria-label="Mentioned in">
      <h2 class="heading">Mentioned in</h2>
      <div class="rows">
        {found.slice(0, shown).map((item) => (
          <Row
            key={keyOf(item)}
            icon={item.icon}
            title={excerpt(item.title, name)}
            detail={joinParts(item.category, item.text && excerpt(item.text, name))}
            onClick={() => openInFull(item)}
          />
        ))}
      </div>
      {found.length > shown && <Button onClick={() => setShown(shown + 3 * PAGE)}>Show more</Button>}
    </section>
  );
}
