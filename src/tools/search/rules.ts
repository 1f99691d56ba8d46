import { type SearchItem, searchKey } from '../../engine/search-item';

export const QUERY_LIMIT = 100;
/** A shorter word is one slip away from too many others. */
const SLIP_FROM = 4;

/** A thing with its words folded, and a space on each side of every one. */
export interface Indexed {
  thing: SearchItem;
  title: string;
  rest: string;
}

export function indexOf(things: readonly SearchItem[]): Indexed[] {
  return things.map((thing) => ({
    thing,
    title: ` ${searchKey(thing.title)} `,
    rest: ` ${searchKey(`${thing.sort} ${thing.text ?? ''}`)} `,
  }));
}

/** Matches a word that starts as this one does, but for one letter wrong, extra, missing or swapped. */
function slipsOf(word: string): RegExp | undefined {
  const letters = [...word];
  if (letters.length < SLIP_FROM) return undefined;
  const slips = letters.flatMap((letter, at) => {
    const [before, after] = [letters.slice(0, at).join(''), letters.slice(at + 1)];
    const rest = after.join('');
    return [
      `${before}.?${rest}`,
      `${before}.${letter}${rest}`,
      `${before}${after[0] ?? ''}${letter}${after.slice(1).join('')}`,
    ];
  });
  return new RegExp(` (?:${slips.join('|')})`, 'u');
}

/** A match with a slip costs more than any without. Two are no match. */
const SLIP = 1000;

function costOf({ title, rest }: Indexed, word: string, slips: RegExp | undefined): number {
  if (title.includes(` ${word}`)) return 0;
  if (title.includes(word)) return 8;
  if (rest.includes(` ${word}`)) return 12;
  if (slips?.test(title)) return SLIP;
  return slips?.test(rest) ? SLIP + 12 : 2 * SLIP;
}

/** The things that hold every word of the query, best first. */
export function search(index: readonly Indexed[], query: string): SearchItem[] {
  const whole = query.length > QUERY_LIMIT ? '' : searchKey(query);
  if (!whole) return [];
  const words = whole.split(' ').map((word) => ({ word, slips: slipsOf(word) }));
  return index
    .flatMap((entry) => {
      const { thing, title } = entry;
      const cost = words.reduce((sum, { word, slips }) => sum + costOf(entry, word, slips), 0);
      if (cost >= 2 * SLIP) return [];
      const fit = title === ` ${whole} ` ? 0 : title.startsWith(` ${whole}`) ? 2 : 3.5;
      return [{ thing, cost: cost + fit + (thing.rank ?? 0) }];
    })
    .sort((a, b) => a.cost - b.cost || a.thing.title.length - b.thing.title.length)
    .map(({ thing }) => thing);
}

const EXCERPT = 90;

/** A line of a text, from a little before the first word that was asked for. */
export function excerpt(text: string, query: string): string {
  const asked = searchKey(query).split(' ');
  const words = text.split(/\s+/);
  const at = words.findIndex((word) => asked.some((start) => searchKey(word).startsWith(start)));
  const from = text.length > EXCERPT && at > 6 ? at - 3 : 0;
  const shown = [...words.slice(from).join(' ')];
  return `${from ? '…' : ''}${shown.slice(0, EXCERPT).join('')}${shown.length > EXCERPT ? '…' : ''}`;
}
