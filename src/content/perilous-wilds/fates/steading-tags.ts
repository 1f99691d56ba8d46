import { capitalised } from '../../../engine';

/** Each scale from its lowest step to its highest. */
export const SCALES = {
  prosperity: ['Dirt', 'Poor', 'Moderate', 'Wealthy', 'Rich'],
  population: ['Exodus', 'Shrinking', 'Steady', 'Growing', 'Booming'],
  defenses: ['None', 'Militia', 'Watch', 'Guard', 'Garrison', 'Battalion', 'Legion'],
} as const;

export type Scale = keyof typeof SCALES;
export type Levels = { [S in Scale]: (typeof SCALES)[S][number] };
export type Steps = Partial<Record<Scale, number>>;
export type SteadingSize = 'village' | 'town' | 'keep' | 'city';

export type TagName = 'Arcane' | 'Blight' | 'Craft' | 'Divine' | 'Dwarven' | 'Elven' | 'Enmity' | 'Exotic' | 'Guild' | 'History' | 'Lawless' | 'Market' | 'Need' | 'Oath' | 'Personage' | 'Power' | 'Religion' | 'Resource' | 'Safe' | 'Trade';

/** Oath, Trade and Enmity name steadings. */
export interface SteadingTag {
  tag: TagName;
  /** Its argument, where the book gives one: Need (food). */
  of?: string;
  /** What the GM is to name, where the book leaves the argument open. */
  choose?: string;
  /** A Need that comes with a Trade to meet it. */
  supplied?: boolean;
}

export interface SteadingEffect {
  sets?: Partial<Levels>;
  steps?: Steps;
  adds?: SteadingTag[];
  removes?: SteadingTag;
  /** The GM picks one of these tags, or what `or` says. */
  either?: { tags: TagName[]; or: string };
  /** Further steps, each taken only if the GM says that it is so. */
  asks?: { when: string; steps: Steps }[];
}

export interface SteadingTags extends Levels, Pick<SteadingEffect, 'either' | 'asks'> {
  size: SteadingSize;
  tags: SteadingTag[];
}

function applySteps(levels: Levels, steps: Steps = {}): Levels {
  const moved = Object.entries<readonly string[]>(SCALES).map(([scale, all]) => {
    const at = all.indexOf(levels[scale as Scale]) + (steps[scale as Scale] ?? 0);
    return [scale, all[Math.min(Math.max(at, 0), all.length - 1)]];
  });
  return Object.fromEntries(moved);
}

/** The steading after a feature or a problem. Steps stop at the ends of their scales. */
export function withEffect(steading: SteadingTags, { sets, steps, adds = [], removes, either, asks }: SteadingEffect): SteadingTags {
  // Two open tags stay two, as each may name something else.
  const same = (a: SteadingTag, b?: SteadingTag): boolean => a.tag === b?.tag && a.of === b.of && !a.choose && !b.choose;
  const kept = steading.tags.filter((tag) => !same(tag, removes));
  const tags = [...kept, ...adds.filter((tag) => !kept.some((other) => same(tag, other)))];
  return { ...steading, ...applySteps({ ...steading, ...sets }, steps), tags, ...(either && { either }), ...(asks && { asks }) };
}

function stepsText(steps: Steps): string[] {
  return Object.entries(steps).map(([scale, step]) => `${step < 0 ? '−' : '+'}${capitalised(scale)}`);
}

/** A tag held several times is named once, with all its arguments. */
function tagTexts(tags: SteadingTag[]): string[] {
  return [...new Set(tags.map(({ tag }) => tag))].map((name) => {
    const about = tags.flatMap(({ tag, of, choose }) => (tag === name ? (of ?? choose ?? []) : []));
    return about.length > 0 ? `${name} (${about.join('; ')})` : name;
  });
}

/** A row's effect as its table prints it. */
export function effectText({ sets = {}, steps = {}, adds = [], removes, either, asks = [] }: SteadingEffect): string {
  return [...Object.values(sets), ...stepsText(steps), ...tagTexts(adds), ...(removes ? [`no ${tagTexts([removes])}`] : []), ...(either ? [[...either.tags, either.or].join(' or ')] : []), ...asks.map(({ when, steps }) => `${stepsText(steps)} if ${when}`)].join(', ');
}

/** "Poor, Steady, Militia, Need (food)". */
export function tagsText({ prosperity, population, defenses, tags, either, asks }: SteadingTags): string {
  const levels = [prosperity, population, defenses === 'None' ? 'no defenses' : defenses];
  return [...levels, effectText({ adds: tags, either, asks })].join(', ');
}
