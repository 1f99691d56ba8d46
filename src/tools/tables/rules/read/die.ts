import type { Span } from '../../../../engine';

const DIE = /(?:^|[\s(:])\(?(?:(?:dice|roll):? ?)?(\d{0,2})d(\d{1,5}|%)([-+]\d{1,4})?(?![\p{L}\d])\)?/iu;

/** "d8 Omens" or "Omens (1d8)" as its die and its other words. */
export function parseHeading(text: string): { dice: string; words: string } {
  const [found, count, sides = '', bonus = ''] = DIE.exec(text) ?? [];
  if (!found) return { dice: '', words: text };
  return {
    dice: `${count === '1' ? '' : count}d${/^(%|00)$/.test(sides) ? 100 : sides}${bonus}`,
    words: text
      .replace(found, '')
      .replace(/^[\s:,–—-]+|:$/g, '')
      .trim(),
  };
}

/** The dice whose totals run from the lowest row to the highest. */
export function inferDice(rows: readonly Span[]): string {
  const min = rows.reduce((least, row) => Math.min(least, row.min), Infinity);
  const max = rows.reduce((most, row) => Math.max(most, row.max), -Infinity);
  if (min === 11 && max === 66 && rows.every((row) => /^[1-6]+$/.test(`${row.min}${row.max}`))) return 'd66';
  if (min > 1 && min < 6 && [4, 6, 8, 10, 12, 20].includes(max / min)) return `${min}d${max / min}`;
  const shift = min > 1 && [6, 8, 10, 12, 20, 100].includes(max) && min <= max / 2 ? 0 : min - 1;
  // "d66" means two d6 read as digits, so 66 even chances need another spelling.
  return `d${max - shift === 66 ? '67r67' : max - shift}${shift > 0 ? '+' : ''}${shift || ''}`;
}

/** The lowest and highest totals of a die that `parseHeading` found. */
export function diceRange(dice: string): Span {
  const [, count, sides, bonus = 0] = /^(\d*)d(\d+)(.+)?/.exec(dice) ?? [];
  const many = Number(count || 1);
  return { min: (dice === 'd66' ? 11 : many) + Number(bonus), max: many * Number(sides) + Number(bonus) };
}
