import type {
  Chance,
  Draft,
  Effect,
  EffectSorts,
  Offer,
  OfferChoice,
  Outcome,
  Records,
  TakenEffects,
} from '../../../engine';

/** A result that has effects to offer: a move's roll, or a row of a table. */
export interface EffectSource extends TakenEffects {
  effects: readonly Effect[];
  party: string;
  /** The character or follower who rolled. */
  who?: string;
  /** The character who marks the XP for a follower's roll. */
  leader?: string;
  /** The id of the move that was rolled. */
  move?: string;
  /** In place of each effect's own key. */
  keyOf?: (effect: Effect, index: number) => string;
  /** Rules for a higher domain's own sorts of effect. They may also replace the common ones. */
  rules?: EffectRules;
}

/** One way to take an effect. Those with different `keySuffix`es can each be taken. */
export type EffectOption = Partial<Omit<Offer, 'key' | 'effect' | 'taken'>> & { keySuffix?: string };

export interface ChosenEffect<E = Effect> extends OfferChoice {
  effect: E;
  source: EffectSource;
}

/** How one sort of effect is offered and applied. */
export interface EffectRule<E = Effect> {
  label?(effect: E): string;
  /** Whoever is picked as its target may be a follower. Otherwise it is a character. */
  followersToo?: true;
  /** By default there is one, which asks for a target if the effect needs one. With none, it is not offered. */
  options?(records: Records, effect: E, source: EffectSource): EffectOption[];
  /** If it returns nothing, the journal's text is the label. */
  apply(draft: Draft, chosen: ChosenEffect<E>, chance: Chance): Outcome | undefined;
}

export type EffectRules = { [Sort in keyof EffectSorts]?: EffectRule<Effect<Sort>> };
