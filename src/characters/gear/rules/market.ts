import type { GearEntry } from '../../../content/dungeon-world/equipment/entry';
import type { Market } from '../../../engine';

export interface Terms {
  /** If not, it takes a Supply roll to find. */
  onSale: boolean;
  /** Multiplies the usual price. */
  factor: number;
  /** The tags that changed the price. */
  reasons: string[];
}

const [DIRT, POOR, MODERATE] = [0, 1, 2];
const GUARD = 3;
const UNSKILLED_LABOR = 'A week of unskilled labor';

/** The book says only "cheaper" and "more", so these are rulings. */
const PRICE_FACTORS: Record<string, number> = { Resource: 0.5, Need: 2, Dwarven: 0.75, Elven: 0.75 };
const SUPPLYING_TAGS = ['Resource', 'Craft', 'Exotic', 'Dwarven', 'Elven', 'Divine', 'Lawless'];
/** What the tags with no argument are about. */
const SUBJECTS: Record<string, string> = {
  Dwarven: 'dwarven',
  Elven: 'elven',
  Divine: 'clergy',
  Lawless: 'crime poison',
};
const FILLER = new Set(['and', 'the', 'for', 'from', 'fine', 'gear', 'dungeon', 'land', 'safe', 'war']);

/** In the singular, so that "horses" names a Horse. */
function wordsIn(text: string): string[] {
  const words = text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  return words.filter((word) => !FILLER.has(word)).map((word) => word.replace(/s$/, ''));
}

function isAbout({ name, argument }: Market['tags'][number], entry: GearEntry): boolean {
  const known = wordsIn([entry.name, entry.group, ...(entry.keywords ?? [])].join(' '));
  return wordsIn(SUBJECTS[name] ?? argument).some((word) => known.includes(word));
}

export function hasMarketTag(market: Market | undefined): boolean {
  return market?.tags.some(({ name }) => name === 'Market') ?? false;
}

/** With no market, everything is on sale at the book's price. */
export function termsFor(entry: GearEntry, market: Market | undefined): Terms {
  if (!market) return { onSale: true, factor: 1, reasons: [] };
  if (entry.name === UNSKILLED_LABOR && market.prosperity === DIRT)
    return { onSale: true, factor: 0.5, reasons: ['Dirt'] };
  const tags = new Set(market.tags.filter((tag) => isAbout(tag, entry)).map(({ name }) => name));
  const armed = entry.group === 'Weapons' && market.prosperity === POOR && market.defenses >= GUARD;
  const prosperity = market.prosperity + Number(hasMarketTag(market) || armed);
  const reasons = [...tags].filter((name) => name in PRICE_FACTORS);
  return {
    onSale: prosperity >= (entry.prosperity ?? MODERATE) || SUPPLYING_TAGS.some((name) => tags.has(name)),
    factor: reasons.reduce((factor, name) => factor * (PRICE_FACTORS[name] ?? 1), 1),
    reasons,
  };
}

interface Haggling {
  market?: Market;
  /** The buyer's score. */
  charisma?: number;
  /** The other price, for an entry that costs a share of one. */
  base?: number;
}

/** For one, rounded up, and never below 0. */
export function priceOf(entry: GearEntry, { market, charisma = 0, base = 0 }: Haggling = {}): number {
  const usual = (entry.coins ?? 0) + (base * (entry.share?.percent ?? 0)) / 100;
  return Math.max(0, Math.ceil(usual * termsFor(entry, market).factor) - (entry.lessCharisma ? charisma : 0));
}

/** A 7–9 on Supply costs half as much again, by a ruling. */
export function raisedPrice(price: number): number {
  return Math.ceil(price * 1.5);
}

/** Magic items and hoards are found, and never sold. */
export function isSold({ group }: GearEntry): boolean {
  return group !== 'Magic items' && group !== 'Hoards';
}
