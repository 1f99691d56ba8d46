import alea from 'seedrandom/lib/alea.js';

/** The only source of dice and cards. Rules are always handed one. */
export interface Chance {
  /** A die that a person could roll: 1 to `sides`. The label says what it is for; `faces` names odd ones. */
  die(sides: number, label?: string, faces?: readonly string[]): number;
  /** Which card of a shuffled pile comes up, as an index into the cards' names. The top one is 0. */
  card(names: readonly string[], label?: string): number;
  /** From 0 up to 1, for choices that no book rolls for: a shuffle, a layout. */
  fraction(): number;
  /** Asked before a move's dice, as a person may give just its total or its band. */
  reportedResult?(label: string, modifier: number): ReportedResult | undefined;
}

export type Band = 'hit' | 'partial' | 'miss';
export type ReportedResult = { total: number } | { band: Band };

export function seededChance(seed: string): Chance {
  // Most steps leave nothing to chance, and need not pay for seeding.
  let next: (() => number) | undefined;
  const random = (): number => {
    next ??= alea(seed);
    return next();
  };
  return {
    die: (sides) => 1 + Math.floor(random() * sides),
    card: () => 0,
    fraction: random,
  };
}

/** Gives these faces in order, then those of `rest`; without `rest`, a further die is an error. */
export function scriptedChance(faces: readonly number[], rest?: Chance): Chance {
  let next = 0;
  return {
    ...(rest ?? seededChance('scripted')),
    die(sides, label) {
      const face = faces[next++] ?? rest?.die(sides, label);
      if (face === undefined) throw new Error(`The script has no face left for a d${sides} (${label})`);
      if (face < 1 || face > sides) throw new Error(`A d${sides} cannot show ${face} (${label})`);
      return face;
    },
  };
}

export type Face = [sides: number, face: number];

/** Notes each die in `faces`, for the journal. */
export function recordedChance(chance: Chance, faces: Face[]): Chance {
  return {
    ...chance,
    die(sides, ...about) {
      const face = chance.die(sides, ...about);
      faces.push([sides, face]);
      return face;
    },
  };
}

export type ChanceUse = 'die' | 'card' | 'fraction';

/** Adds to `used` each of its sources that is called. */
export function watchedChance(chance: Chance, used: Set<ChanceUse>): Chance {
  const noting =
    <Args extends unknown[]>(use: ChanceUse, source: (...args: Args) => number) =>
    (...args: Args): number => {
      used.add(use);
      return source(...args);
    };
  return {
    ...chance,
    die: noting('die', chance.die),
    card: noting('card', chance.card),
    fraction: noting('fraction', chance.fraction),
  };
}

/** For a table that the app rolls for itself, such as a name: nobody is asked for its dice. */
export function automaticChance(chance: Chance): Chance {
  return {
    fraction: chance.fraction,
    card: () => 0,
    die: (sides) => 1 + Math.floor(chance.fraction() * sides),
  };
}

/** Names whose dice these are, for a person who is asked for them. */
export function chanceFor(name: string, chance: Chance): Chance {
  return {
    ...chance,
    die: (sides, label, faces) => chance.die(sides, label ? `${name}: ${label}` : name, faces),
  };
}

export function pickOne<T>(chance: Chance, choices: readonly T[]): T {
  if (choices.length === 0) throw new Error('There is nothing to pick from');
  return choices[Math.floor(chance.fraction() * choices.length)] as T;
}

export function shuffled<T>(chance: Chance, cards: readonly T[]): T[] {
  const pile = [...cards];
  for (let last = pile.length - 1; last > 0; last--) {
    const other = Math.floor(chance.fraction() * (last + 1));
    [pile[last], pile[other]] = [pile[other] as T, pile[last] as T];
  }
  return pile;
}
