import sprite from 'virtual:icon-sprite';
import type { VNode } from 'preact';
import type { IconName } from '../engine/icon-name';

/** For a `<use>` in a drawing of one's own. Each picture is 512 units square. */
export function iconHref(name: IconName): string {
  return `${sprite}#${name.slice(3)}`;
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

/** A game picture, or one of the plain marks above. */
export type Picture = IconName | keyof typeof GLYPHS;

/** As large as the text around it times `--icon`, and in its colour. Always beside words or a label. */
export function Icon({ name }: { name: Picture }): VNode {
  return name.startsWith('gi:') ? (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <use href={iconHref(name as IconName)} />
    </svg>
  ) : (
    <svg class="icon glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name as keyof typeof GLYPHS]} />
    </svg>
  );
}
