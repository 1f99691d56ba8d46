import type { IconName, UsageSize } from '../../../engine';

/** In seconds. Each divides a day. */
export const INTERVALS = { round: 10, '10 minutes': 600, hour: 3600, day: 86_400 } as const;
export type Interval = keyof typeof INTERVALS;

/** `HP` is plain damage. The rest are Kuyama's attributes, which are only counted. */
export const HARMS = ['HP', 'Grit', 'Quick', 'Wits', 'Spirit'] as const;
export type Harm = (typeof HARMS)[number];

/** What a new condition starts from. Its record explains the fields. */
export interface Preset {
  name: string;
  effect?: string;
  die?: UsageSize;
  every?: Interval;
  harms?: Harm;
}

export const LIGHTS = [
  { name: 'Torch', effect: 'light', die: 4, every: '10 minutes' },
  { name: 'Candle', effect: 'light', die: 4, every: '10 minutes' },
  { name: 'Lantern', effect: 'light', die: 4, every: 'hour' },
] as const satisfies Preset[];

export const DARKNESS: Preset = { name: 'Darkness', effect: 'darkness' };
export const DROWNING: Preset = { name: 'Drowning', effect: 'drowning', die: 6, every: 'round', harms: 'HP' };

/** Hazards that affect one creature, by button label. */
export const AFFLICTIONS = {
  Deprivation: { name: 'Exhausted', effect: 'exhausted' },
  Disease: { name: 'Diseased', effect: 'disease', die: 4, every: 'day', harms: 'Grit' },
  Poison: { name: 'Poisoned', effect: 'poison', die: 8, every: 'hour', harms: 'HP' },
  Fire: { name: 'On fire', effect: 'fire', die: 6, every: 'round', harms: 'HP' },
  Sinking: { name: 'Holding breath', effect: 'breath' },
} as const satisfies Record<string, Preset>;

interface Hazard {
  title: string;
  icon: IconName;
  /** The label of the button that ends it. */
  end: string;
  rule: string;
}

/** By a condition's effect. */
export const HAZARDS: Readonly<Record<string, Hazard>> = {
  light: {
    title: 'Torches, candles and lanterns',
    icon: 'gi:torch',
    end: 'Put out',
    rule: 'Torch and lantern light reaches 10 m. A lantern lasts UD4 hours, and a torch or candle UD4 spans of 10 minutes. Kindling one is an action with flint and tinder; without, 10 minutes and a Woodcraft test. Wind, water or a sudden move calls for an extra roll.',
  },
  darkness: {
    title: 'Darkness',
    icon: 'gi:moon',
    end: 'End',
    rule: 'No dodging, parrying or ranged attacks. Melee is at disadvantage.',
  },
  exhausted: {
    title: 'Deprivation',
    icon: 'gi:sunset',
    end: 'End',
    rule: 'A day short of sleep, a provision or half a waterskin causes exhaustion. From the fourth day running, each costs d4 Grit.',
  },
  disease: {
    title: 'Disease',
    icon: 'gi:plague-doctor-profile',
    end: 'Treated',
    rule: 'Wears down an attribute on a usage die, usually UD4 a day; at 0 the character is lost. Only supernatural help allows rest or restores Stamina. A skill test halts it and sleep does not. What it took returns with recovery.',
  },
  poison: {
    title: 'Poison',
    icon: 'gi:perfume-bottle',
    end: 'Treated',
    rule: 'Deals a usage die of damage as each interval ends, such as UD8 an hour. Only supernatural help allows rest or restores Stamina. A skill test or a night asleep halts it. Lost Stamina returns with recovery.',
  },
  fire: {
    title: 'Fire',
    icon: 'gi:candle-light',
    end: 'Doused',
    rule: 'Burns on a usage die, usually UD6. Water and an action will mostly douse it.',
  },
  breath: {
    title: 'Holding breath',
    icon: 'gi:drowning',
    end: 'Surfaced',
    rule: 'Hard swimming, rough water, armor or heavy clothes need a test, or you sink. Then pass a Grit test every round, or start to drown.',
  },
  drowning: {
    title: 'Drowning',
    icon: 'gi:drowning',
    end: 'Rescued',
    rule: 'Every round costs d6 damage, until someone gets them out.',
  },
  fall: {
    title: 'Falling',
    icon: 'gi:hole-ladder',
    end: 'End',
    rule: 'A hard landing deals a d6 for every 2 m, halved by passing a test.',
  },
  fear: {
    title: 'Fear',
    icon: 'gi:death-skull',
    end: 'Calmed',
    rule: 'Standing up to the supernatural takes exertion. The worst of it calls for a Spirit test, and failure for the fear table.',
  },
};

export function iconOf(condition: Preset): IconName {
  if (condition.name === 'Lantern') return 'gi:old-lantern';
  if (condition.name === 'Candle') return 'gi:candles';
  return hazardOf(condition)?.icon ?? 'gi:hazard-sign';
}

export function hazardOf({ effect = '' }: Preset): Hazard | undefined {
  return Object.hasOwn(HAZARDS, effect) ? HAZARDS[effect] : undefined;
}
