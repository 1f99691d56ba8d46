import * as v from 'valibot';
import * as field from './fields';
import type { Ability } from './moves';

/** What a forward or an ongoing adds, and to what. By default it is named after its move, and is for any roll. */
export interface BonusTerms {
  name?: string;
  by?: number;
  /** As in `+1d4`. Only for damage. */
  dice?: string;
  to?: 'roll' | 'damage' | 'armor' | 'damage-taken';
  moves?: readonly string[];
}

/**
 * Each sort of effect, with the data that it takes. A pack adds its own with `declare module`, and the feature
 * that plays that pack supplies an `EffectRule` for each.
 */
export interface EffectSorts {
  xp: object;
  forward: BonusTerms;
  ongoing: BonusTerms;
  /** It is kept with the move that gave it, whose `options` are what it buys. */
  hold: { by: number; dice?: string };
  /** `half` is half their maximum HP. */
  heal: { dice?: string; by?: number; half?: boolean };
  /** With no `ability`, the player picks one. */
  'set-debility': { ability?: Ability; cure?: boolean };
  'spend-luck': { by: number };
  'spend-ammo': { by: number };
  /** `extra` is added to the damage dice, as in `+1d6`. `dice` is rolled in place of their damage, with no bonuses. */
  damage: { extra?: string; dice?: string };
  /** Damage that they take, ignoring armor. */
  suffer: { dice: string };
  /** One piece of their armor loses 1, and is destroyed at 0. */
  'damage-armor': object;
  /** Their animal companion's ferocity is 0 until they rest. */
  'hurt-companion': object;
  /** The GM takes a bane token. */
  bane: object;
  loyalty: { by: number };
  /** A Leader's +1: ongoing if `lasting`, and otherwise forward. */
  orders: { lasting: boolean };
}

interface EffectBase {
  /** The button's text. By default, the rule words it. */
  label?: string;
  /** Stored once the effect is taken. Effects that share a key are alternatives. By default, the sort. */
  key?: string;
  /** Whom it affects: whoever rolled (the default), the whole party or the rest of it, one of it, or one other. */
  target?: 'self' | 'party' | 'others' | 'one' | 'other';
  /** A condition that the table judges, such as "Failed Quick". */
  when?: string;
  /** The heading that it is offered under. */
  group?: string;
}

/** A consequence of a result, which one tap applies. */
export type Effect<Sort extends keyof EffectSorts = keyof EffectSorts> = {
  [One in Sort]: { does: One } & EffectSorts[One] & EffectBase;
}[Sort];

/** What must be answered to take an offer. A choice with a `usual` answer is shown beside it, already made. */
export type OfferQuestion =
  | { label: string; options: (readonly [id: string, name: string])[]; usual?: string }
  | { label: string; max: number; confirm: string };

/** One button for an effect. */
export interface Offer {
  key: string;
  label: string;
  effect: Effect;
  taken: boolean;
  /** The id of what it affects, where the button says. */
  target?: string;
  question?: OfferQuestion;
  group?: string;
  /** Shown in place of the label, which screen readers still get. */
  text?: string;
  hint?: string;
}

/** An offer as it is taken, with the answer to its question. */
export interface OfferChoice {
  key: string;
  label: string;
  target?: string;
  amount?: number;
}

const fields = v.nullable(v.record(v.string(), v.unknown()));

/** What an effect did to one record: its changed fields, or all of it if it was added or removed. */
const effectChange = v.object({
  key: field.line,
  kind: field.ref,
  id: field.ref,
  before: fields,
  after: fields,
});
export type EffectChange = v.InferOutput<typeof effectChange>;

/** For the `applied` field of a record that holds a result. */
export const appliedEffects: v.GenericSchema<readonly EffectChange[] | undefined> = v.optional(
  field.list(effectChange, 5000),
);

/** What has been taken of a result. A result stored before effects could be withdrawn has no `applied`. */
export interface TakenEffects {
  taken: readonly string[];
  applied?: readonly EffectChange[];
}
