import { allMoves } from '../../../content/moves';
import type { Chance, Draft, Effect, HeldModifier, OfferChoice, Records, Roll } from '../../../engine';
import { Campaign, type Move, outcomeOf } from '../../../engine';
import { findCreature } from '../../party/rules/creatures';
import type { EffectSource } from './effect-rule';
import { takeOffer } from './effects';
import { modifierSources } from './modifier-sources';
import { modifiersOf } from './modifiers';
import { type RolledMove, type RolledMoveOutcome, rollerOf } from './roll';

/** The basic moves that a bare ability roll may have been for. */
export function movesForAbility({ ability }: RolledMove): Move[] {
  const group = ability === 'luc' ? 'Luck moves' : 'Basic moves';
  return allMoves.filter((move) => ability && move.group === group && move.roll?.includes(ability));
}

export interface RollContext {
  roll: RolledMove;
  /** The move whose effects are meant. With none, they are those that any miss has. */
  move?: Move;
  /** The character who marks the XP for a follower's roll. */
  leader?: string;
}

/** What the roller's other moves add to a move's result. */
export function addedEffects(records: Records, roll: RolledMove, move: Move): Effect[] {
  const roller = findCreature(records, rollerOf(roll));
  return (roller ? modifiersOf(records, roller, { to: 'result', move: move.id }) : [])
    .filter(({ bands }) => bands?.includes(roll.band) ?? true)
    .flatMap(({ name, effects = [] }) =>
      effects.map((effect, index) => ({ name, key: `${name}/${index}`, group: name, ...effect })),
    );
}

/** What the roller's other moves say of a 12+. A roll entered as a plain 10+ may have been one. */
export function twelveClauses(records: Records, roll: RolledMove, move: Move): HeldModifier[] {
  const roller = findCreature(records, rollerOf(roll));
  if (!roller || roll.band !== 'hit' || (roll.total ?? 12) < 12) return [];
  return modifiersOf(records, roller, { to: 'result', move: move.id }).filter(({ onTwelve }) => onTwelve);
}

function effectsOf(records: Records, { roll, move, leader = roll.leader }: RollContext): Effect[] {
  const { band, tweaks = [] } = roll;
  if (!move) {
    if (band !== 'miss' || !(roll.character || leader)) return [];
    return records.one(Campaign).banes ? [{ does: 'xp' }, { does: 'bane' }] : [{ does: 'xp' }];
  }
  const more = band === 'hit' ? tweaks.map(({ damage = '' }) => damage).join('') : '';
  const replaced =
    roll.total !== undefined &&
    twelveClauses(records, roll, move).some(({ replacesEffects }) => replacesEffects);
  const own = replaced ? [] : (outcomeOf(move, band).effects ?? []);
  return [...own, ...addedEffects(records, roll, move)].map((effect) =>
    effect.does === 'damage' ? { ...effect, extra: (effect.extra ?? '') + more } : effect,
  );
}

export function effectSourceOf(records: Records, context: RollContext): EffectSource {
  const { roll, move, leader = roll.leader } = context;
  const roller = findCreature(records, rollerOf(roll));
  return {
    effects: [
      ...effectsOf(records, context),
      ...(move ? modifierSources().flatMap((source) => source.rollEffects?.(records, roll) ?? []) : []),
    ],
    party: roller?.party ?? '',
    who: roller?.id,
    leader: roll.character ? undefined : leader,
    move: move?.id,
    // The first release stored a follower's damage under another key.
    taken: roll.taken.map((key) => (key === 'blow' ? 'damage' : key)),
    applied: roll.applied,
  };
}

/** The new journal entry holds the updated roll, so Undo also offers the effect again. */
export function takeRollEffect(
  draft: Draft,
  { choice, ...context }: RollContext & { choice: OfferChoice },
  chance: Chance,
): RolledMoveOutcome {
  const { roll, move } = context;
  const { text, detail, taken, applied } = takeOffer(draft, effectSourceOf(draft, context), choice, chance);
  const damage = choice.key === 'damage' ? (detail as Roll) : roll.damage;
  const name = move?.name ?? allMoves.find(({ id }) => id === roll.move)?.name ?? roll.label;
  return {
    text: `${name}. ${text}`,
    topic: 'move',
    detail: { ...roll, move: move?.id ?? roll.move, damage, taken, applied },
  };
}
