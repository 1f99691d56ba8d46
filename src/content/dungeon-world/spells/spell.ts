import type { Effect, Modifier, Source } from '../../../engine';

export const CASTER_CLASSES = ['wizard', 'cleric'] as const;
export type CasterClass = (typeof CASTER_CLASSES)[number];

/** One of a spell's own numbers. */
export type SpellNumber =
  | { is: 'damage'; dice: string; ignoresArmor?: true }
  /** Damage to the caster, which ignores armor. */
  | { is: 'backlash'; dice: string }
  | { is: 'healing'; dice: string }
  /** Heals as much as the caster's maximum HP. */
  | { is: 'great-healing' }
  /** Heals as much as the HP that its victim had left, which the player enters. */
  | { is: 'stolen-healing' }
  /** `of` says what is counted. */
  | { is: 'count'; dice: string; of: string };

/** A `decoy` takes an attack, and ends, on a roll of `from` or more. */
export type LaterNumber = Extract<SpellNumber, { is: 'damage' | 'healing' }> | { is: 'decoy'; dice: string; from: number };

export interface Spell extends Source {
  /** Permanent, such as `dw/wizard-spell-fireball`. */
  id: string;
  name: string;
  class: CasterClass;
  /** 0 for a cantrip or rote. */
  level: number;
  school?: 'Divination' | 'Enchantment' | 'Evocation' | 'Illusion' | 'Summoning';
  text: string;
  /** The book's tag, which Spell Defense and Spell Augmentation ask for. */
  ongoing?: true;
  /** It has no such tag, but stays in force and so is listed beside the ongoing spells. */
  lingers?: true;
  /** What it does to further casting while it is in force. */
  casting?: 'penalty' | 'barred' | 'wizard-moves-barred';
  /** It ends with the caster's next spell, next Prepare Spells, or next casting of this same spell. */
  endsOn?: 'cast' | 'prepare' | 'recast';
  /** Rolled when it is cast. */
  numbers?: readonly SpellNumber[];
  /** Rolled as often as needed while it is in force. */
  laterNumber?: LaterNumber;
  effects?: readonly Effect[];
  /** Dice for the hold that it runs on. */
  hold?: string;
  /** What it gives while in force: to the caster, or to one of the party if it is `forAlly`. */
  modifier?: Modifier;
  forAlly?: true;
}

export type SpellEntry = Omit<Spell, 'id' | 'class' | keyof Source>;
