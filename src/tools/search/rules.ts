import { type SearchItem, searchKey } from '../../engine';

export const QUERY_LIMIT = 100;
/** A shorter word is one typo away from too many others. */
const TYPO_MIN_LENGTH = 4;

/** An item with its words normalised, and a space on each side of every one. */
export interface IndexedItem {
  item: SearchItem;
  title: string;
  rest: string;
}

export function buildSearchIndex(items: readonly SearchItem[], { titlesOnly = false } = {}): IndexedItem[] {
  return items.map((item) => ({
    item,
    title: ` ${searchKey(item.title)} `,
    rest: titlesOnly ? '' : ` ${searchKey(`${item.category} ${item.text ?? ''}`)} `,
  }));
}

/** Matches a word that starts as this one does, but for one letter wrong, extra, missing or swapped. */
function typoPattern(word: string): RegExp | undefined {
  const letters = [...word];
  if (letters.length < TYPO_MIN_LENGTH) return undefined;
  // Nested, so that a word of the text is given up at its second wrong letter.
  const typos = letters.reduceRight((later, letter, at) => {
    const after = letters.slice(at + 1);
    const rest = after.join('');
    const swapped = `${after[0] ?? ''}${letter}${after.slice(1).join('')}`;
    return `(?:.?${rest}|.${letter}${rest}|${swapped}|${letter}${later})`;
  }, '');
  return new RegExp(` ${typos}`, 'u');
}

/** A match with a typo costs more than any without. Two are no match. */
const TYPO_COST = 1000;

/** Near enough for the books' terms: "oaths", "debilities". */
function singular(words: string): string {
  return words.replace(/ies$/, 'y').replace(/(?<=...)s$/, '');
}

interface QueryWord {
  word: string;
  /** The word after a space. */
  start: string;
  /** The word in the singular, with a space on each side. */
  one: string;
  typos: RegExp | undefined;
}

function costOf({ title, rest }: IndexedItem, { word, start, one, typos }: QueryWord): number {
  if (title.includes(start) || title.includes(one)) return 0;
  if (title.includes(word)) return 8;
  if (rest.includes(start)) return 12;
  if (typos?.test(title)) return TYPO_COST;
  return typos?.test(rest) ? TYPO_COST + 12 : 2 * TYPO_COST;
}

/** The items that hold every word of the query, best first. */
export function search(index: readonly IndexedItem[], query: string): SearchItem[] {
  const whole = query.length > QUERY_LIMIT ? '' : searchKey(query);
  if (!whole) return [];
  const words = whole
    .split(' ')
    .map((word) => ({ word, start: ` ${word}`, one: ` ${singular(word)} `, typos: typoPattern(word) }));
  const names = [` ${whole} `, ` ${singular(whole)} `];
  const opening = ` ${whole}`;
  const found: { item: SearchItem; cost: number; length: number }[] = [];
  for (const entry of index) {
    let cost = 0;
    for (const word of words) if (cost < 2 * TYPO_COST) cost += costOf(entry, word);
    if (cost >= 2 * TYPO_COST) continue;
    const { item, title } = entry;
    const fit = names.includes(title) ? names.indexOf(title) / 4 : title.startsWith(opening) ? 2 : 3.5;
    found.push({ item, cost: cost + fit + (item.rank ?? 0), length: item.title.length });
  }
  return found.sort((a, b) => a.cost - b.cost || a.length - b.length).map(({ item }) => item);
}

const EXCERPT_LENGTH = 90;

/** A line of a text, from a little before the first word that was asked for. */
export function excerpt(text: string, query: string): string {
  const asked = searchKey(query).split(' ');
  const words = text.split(/\s+/);
  const at = words.findIndex((word) => {
    const key = searchKey(word);
    return asked.some((start) => key.startsWith(start));
  });
  const from = text.length > EXCERPT_LENGTH && at > 6 ? at - 3 : 0;
  const shown = [...words.slice(from).join(' ')];
  return `${from ? '…' : ''}${shown.slice(0, EXCERPT_LENGTH).join('')}${shown.length > EXCERPT_LENGTH ? '…' : ''}`;
}
