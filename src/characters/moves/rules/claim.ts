import type { Chance, Draft, Effect, Move, OfferQuestion, Outcome, Records } from '../../../engine';
import { refuse } from '../../../engine';
import { getCreature, requireActive } from '../../party/rules/creatures';
import type { EffectSource } from './effect-rule';
import { offersOf, takeOffer } from './effects';
import { spendHold } from './hold';

interface Claim {
  id: string;
  move: Move;
  /** The answer to the question that its effects ask, if they ask one. */
  target?: string;
}

function sourceOf(records: Records, { id, move }: Claim, effects: readonly Effect[]): EffectSource {
  const { party } = getCreature(records, id);
  return { effects, party, who: id, move: move.id, taken: [], keyOf: (_effect, index) => `${index}/` };
}

export function questionOf(
  records: Records,
  claim: Claim,
  effects: readonly Effect[],
): OfferQuestion | undefined {
  return offersOf(records, sourceOf(records, claim, effects)).find(({ question }) => question)?.question;
}

function takeAll(draft: Draft, claim: Claim, effects: readonly Effect[], chance: Chance): string[] {
  const source = sourceOf(draft, claim, effects);
  return offersOf(draft, source).map(
    (offer) =>
      takeOffer(draft, source, { ...offer, target: offer.question ? claim.target : offer.target }, chance)
        .text,
  );
}

/** Applies every effect of a move that has no roll. */
export function claimMove(draft: Draft, claim: Claim, chance: Chance): Outcome {
  const { name, gives = refuse(`${name} gives nothing by itself.`) } = claim.move;
  requireActive(draft, claim.id);
  const gains = takeAll(draft, claim, gives.effects, chance);
  if (gains.length === 0) refuse(`${name} has nothing to give now.`);
  return { text: [name, ...gains].join('. ') };
}

/** Spends 1 of a move's hold, and applies what that buys. */
export function spendMoveHold(draft: Draft, claim: Claim, chance: Chance): Outcome {
  const { id, move } = claim;
  const { text } = spendHold(draft, { id, move: move.id });
  return { text: [move.name, text, ...takeAll(draft, claim, move.holdBuys ?? [], chance)].join('. ') };
}
