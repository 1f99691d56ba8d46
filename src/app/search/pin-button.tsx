import type { VNode } from 'preact';
import { keyOf, type SearchItem } from '../../engine';
import { act, records } from '../../store';
import { excerpt, pinnedKeys, togglePin } from '../../tools';
import { Button, isPlayer } from '../../ui';

export function PinButton({ item, quiet }: { item: SearchItem; quiet?: boolean }): VNode | null {
  if (isPlayer.value) return null;
  const key = keyOf(item);
  // A note's title is its whole text.
  const title = excerpt(item.title, '');
  const verb = pinnedKeys(records).includes(key) ? 'Unpin' : 'Pin';
  return (
    <Button
      look={quiet ? 'quiet' : undefined}
      label={`${verb} ${title}`}
      onClick={() => act(togglePin, { key, title })}
    >
      {verb}
    </Button>
  );
}
