import outlinesUrl from 'virtual:icon-outlines';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { IconName } from '../engine';

// Not a sprite: Chromium parses the whole of one again whenever a new `<use>` points into it.
const outlines = signal<Record<string, string> | undefined>(undefined);
let fetching: Promise<void> | undefined;

/** After a failure, the next call tries again. */
export function loadIcons(): Promise<void> {
  if (!fetching) {
    fetching = fetch(outlinesUrl).then(async (response) => {
      outlines.value = await response.json();
    });
    fetching.catch(() => (fetching = undefined));
  }
  return fetching;
}

interface IconPathProps {
  name: IconName;
  transform?: string;
  fill?: string;
  opacity?: number;
}

function outlineOf(name: string): string | undefined {
  void loadIcons();
  // Subscribes only until the outlines arrive, because a screen may have hundreds of icons.
  return (outlines.peek() ?? outlines.value)?.[name.slice(3)];
}

/** All but the cards are stored on a grid half as fine. */
const isCard = (name: string): boolean => name.startsWith('tarot-', 3);

/** A game icon as a path, 512 units square, for use inside another SVG. */
export function IconPath({ name, transform = '', ...paint }: IconPathProps): VNode {
  const placed = isCard(name) ? transform : `${transform} scale(2)`;
  return <path d={outlineOf(name)} transform={placed || undefined} {...paint} />;
}

const GLYPHS = {
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4 4L19 7',
  next: 'M9 6l6 6-6 6',
  back: 'M15 6l-6 6 6 6',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  more: 'M4.5 12h1M11.5 12h1M18.5 12h1',
  again: 'M19 8a8 8 0 1 0 1 6M20 3v5h-5',
  edit: 'M4 20l1-4L16 5l3 3L8 19z',
  remove: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
  search: 'M10 4a6 6 0 1 0 .01 0M15 15l5 5',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
} as const;

/** A game icon, or one of the glyphs above. */
export type IconOrGlyph = IconName | keyof typeof GLYPHS;

/** As large as the text around it times `--icon`, and in its colour. Always beside words or a label. */
export function Icon({ name }: { name: IconOrGlyph }): VNode {
  return name.startsWith('gi:') ? (
    <svg class="icon" viewBox={isCard(name) ? '0 0 512 512' : '0 0 256 256'} aria-hidden="true">
      <path d={outlineOf(name)} />
    </svg>
  ) : (
    <svg class="icon glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name as keyof typeof GLYPHS]} />
    </svg>
  );
}
