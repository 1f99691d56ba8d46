import { range } from '../../../engine';
import type { Character } from '../../party/records';
import { type Gear, gearText } from '../../party/rules/gear';

export const PLAYBOOKS_PER_PAGE = 4;
export const BLANK_PAGE_LIMIT = 20;
const GEAR_LENGTH = 900;
/** By the most characters that fit, how large a playbook's type may be. */
const TYPE_SCALES = [
  [380, 1],
  [650, 0.88],
  [1100, 0.78],
  [1700, 0.68],
  [2200, 0.6],
] as const;
const SMALLEST_SCALE = 0.45;

/** Four to a page, the last filled out with blanks. */
export function splitIntoPages<T>(villagers: readonly T[]): (T | undefined)[][] {
  return range(0, Math.ceil(villagers.length / PLAYBOOKS_PER_PAGE) - 1).map((page) =>
    range(0, PLAYBOOKS_PER_PAGE - 1).map((place) => villagers[page * PLAYBOOKS_PER_PAGE + place]),
  );
}

/** As much gear as a playbook has room for, then a count of the rest. */
export function gearSummary(gear: readonly Gear[]): string {
  const texts = gear.filter(({ quantity }) => quantity > 0).map(gearText);
  let length = 0;
  const shown = texts.filter((text) => {
    length += text.length + 2;
    return length <= GEAR_LENGTH;
  });
  const rest = texts.length - shown.length;
  return [...shown, ...(rest > 0 ? [`${rest} more`] : [])].join('; ');
}

/** A playbook with much to say is set in smaller type, so that nothing is cut off. */
export function typeScale(texts: readonly string[]): number {
  const { length } = texts.join('');
  return TYPE_SCALES.find(([most]) => length <= most)?.[1] ?? SMALLEST_SCALE;
}

/** The muster writes a cantrip in the shared notes. The first release wrote it in the GM's. */
export function cantripsOf({ sharedNotes = '', notes }: Character): string[] {
  return [...`${sharedNotes}\n${notes}`.matchAll(/^Cantrip: (.+)$/gm)].map(([, cantrip = '']) => cantrip);
}
