import type { CasterClass } from './spell';

/** How Empower and its like strengthen a spell. */
export type Boost = 'maximized' | 'doubled' | 'two-targets';

export const BOOST_NAMES: Record<Boost, string> = { maximized: 'Effects maximized', doubled: 'Effects doubled', 'two-targets': 'Targets doubled' };

/** A class's moves and words for the same steps of casting. */
export interface Casting {
  castMove: string;
  prepareMove: string;
  prepareName: string;
  /** What it calls a spell of level 0. */
  cantrip: string;
  lost: string;
  /** The name of the −1 ongoing that a 7–9 may bring. */
  penalty: string;
  /** The moves that prepare a chosen spell as one level lower. */
  loweringMoves: readonly string[];
  /** By move, the spell that it makes a cantrip or rote. */
  freeSpells: Readonly<Record<string, string>>;
  /** The moves that trade a 7–9 choice for a boost. */
  empowerMoves: readonly { move: string; boosts: readonly Boost[]; freeOnTwelve?: true }[];
}

export const CASTING: Record<CasterClass, Casting> = {
  wizard: {
    castMove: 'dw/wizard-cast-a-spell',
    prepareMove: 'dw/wizard-prepare-spells',
    prepareName: 'Prepare Spells',
    cantrip: 'Cantrip',
    lost: 'Forgotten',
    penalty: 'reality disturbed',
    loweringMoves: ['dw/wizard-prodigy', 'dw/wizard-master'],
    freeSpells: { 'dw/wizard-elf': 'dw/wizard-spell-detect-magic' },
    empowerMoves: [
      { move: 'dw/wizard-greater-empowered-magic', boosts: ['doubled', 'two-targets'], freeOnTwelve: true },
      { move: 'dw/wizard-empowered-magic', boosts: ['maximized', 'two-targets'] },
    ],
  },
  cleric: {
    castMove: 'dw/cleric-cast-a-spell',
    prepareMove: 'dw/cleric-commune',
    prepareName: 'Commune',
    cantrip: 'Rote',
    lost: 'Revoked',
    penalty: 'distant from your deity',
    loweringMoves: ['dw/cleric-chosen-one', 'dw/cleric-anointed'],
    freeSpells: {
      'dw/cleric-first-aid': 'dw/cleric-spell-cure-light-wounds',
      'dw/cleric-greater-first-aid': 'dw/cleric-spell-cure-moderate-wounds',
    },
    empowerMoves: [
      { move: 'dw/cleric-greater-empower', boosts: ['doubled', 'two-targets'], freeOnTwelve: true },
      { move: 'dw/cleric-empower', boosts: ['doubled', 'two-targets'] },
    ],
  },
};

export const CAST_MOVES: readonly string[] = Object.values(CASTING).map(({ castMove }) => castMove);
