import { useLayoutEffect } from 'preact/hooks';
import { keyOf, type LinkMaker, type SearchItem } from '../../engine';
import { isPlayer, linkTargets, sheet } from '../../ui';
import { linkableMatches, linkedItem, openInFull } from '../search/items';

const makers = Object.values(
  import.meta.glob<LinkMaker>('../../*/*/rules/link-maker.ts', { eager: true, import: 'linkMaker' }),
);

/** What can show in place does, so that the note stays in view. */
function openLinked(item: SearchItem): void {
  if (item.preview) sheet('look-up').open(keyOf(item));
  else openInFull(item);
}

/** Before a letter is typed, the campaign's own things come before the books'. */
function ownFirst(): SearchItem[] {
  const order = (item: SearchItem): number => ('sheet' in item ? 10 : (item.rank ?? 0));
  return linkableMatches('').sort((a, b) => order(a) - order(b));
}

export default function LinkTargetsPanel(): null {
  useLayoutEffect(() => {
    linkTargets.value ??= {
      find: linkedItem,
      matching: (query) => (query ? linkableMatches(query) : ownFirst()),
      makers: () => (isPlayer.value ? [] : makers),
      open: openLinked,
    };
  }, []);
  return null;
}
