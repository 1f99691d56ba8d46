import type { CompendiumMove } from '../../../content/perilous-wilds/compendium/classes';
import { type Chance, type Draft, type Outcome, refuse } from '../../../engine';
import { requireActive } from '../../party/rules/creatures';
import { offersOf, takeOffer } from './effects';

/** Applies every effect of a move that has no roll. */
export function claimMove(
  draft: Draft,
  { id, move }: { id: string; move: CompendiumMove },
  chance: Chance,
): Outcome {
  const { effects } = move.gives ?? refuse(`${move.name} gives nothing by itself.`);
  const source = { effects, party: requireActive(draft, id).party, who: id, taken: [] };
  const gains = offersOf(draft, source).map((offer) => takeOffer(draft, source, offer, chance).text);
  return { text: `${move.name}. ${gains.join('. ')}` };
}
