import type { ComponentChildren, VNode } from 'preact';
import { keyOf, promptOf, type SearchItem } from '../../engine';
import { act, records } from '../../store';
import { excerpt, findResult, pinnedKeys, togglePin } from '../../tools';
import { Button, isPlayer, Row, Slot, sheet } from '../../ui';
import { itemsByKey } from '../catalogue/search-items';
import { openInFull, roll } from './items';
import { PinButton } from './pin-button';
import './search.css';

type Show = (key: string) => void;

/** A thing kept at hand, with its one action. A tap on its name shows it, and never rolls. */
export function ItemAtHand({ item, onShow }: { item: SearchItem; onShow: Show }): VNode {
  const { title, category, text, preview } = item;
  let detail = excerpt(text || category, '');
  let action: ComponentChildren;
  if (!preview) action = <PinButton item={item} quiet />;
  else if ('monster' in preview) action = <Slot name="monster-fight" id={preview.id} />;
  else if ('table' in preview) {
    const last = findResult(records, preview.table);
    detail = last ? promptOf(last.line) : category;
    action = (
      <Button label={`Roll ${title}`} onClick={() => roll(preview.table)}>
        Roll
      </Button>
    );
  }
  return (
    <Row
      title={excerpt(title, '')}
      detail={detail}
      onClick={() => (preview ? onShow(keyOf(item)) : openInFull(item))}
    >
      {action}
    </Row>
  );
}

export function Pins({ onShow }: { onShow: Show }): VNode | null {
  const keys = isPlayer.value ? [] : pinnedKeys(records);
  if (keys.length === 0) return null;
  const items = itemsByKey(records, keys);
  return (
    <section class="stack search-pins" aria-label="Pinned">
      <h2 class="heading">Pinned</h2>
      <div class="rows">
        {keys.map((key) => {
          const item = items.get(key);
          return item ? (
            <ItemAtHand key={key} item={item} onShow={onShow} />
          ) : (
            <Row key={key} title="No longer in the campaign">
              <Button look="quiet" onClick={() => act(togglePin, { key, title: 'what has gone' })}>
                Unpin
              </Button>
            </Row>
          );
        })}
      </div>
    </section>
  );
}

export default function HomePins(): VNode {
  return <Pins onShow={sheet('look-up').open} />;
}
