import { bonusesFor, makeMove, sumBonuses } from '../../../characters';
import { type Ability, type Chance, type Draft, type Records, refuse } from '../../../engine';
import type { Runner } from '../records';
import { isInParty } from './runners';

/** A pass or a fail that the table has settled, or the ability to roll for it. */
export type Test = boolean | Ability;

/** What a creature's test adds in all, for its button. */
export function testBonus(records: Records, id: string, ability: Ability): number {
  return sumBonuses(bonusesFor(records, { id, ability }));
}

/** A house rule: a party member's test is a move, and 7 or more passes. `rolled` opens the journal's line. */
export function settleTest(
  draft: Draft,
  { name, character }: Runner,
  test: Test,
  chance: Chance,
): { passed: boolean; rolled: string } {
  if (typeof test === 'boolean') return { passed: test, rolled: '' };
  if (!character || !isInParty(draft, { character })) refuse(`${name} has no sheet to roll from.`);
  const { text, detail } = makeMove(draft, { id: character, ability: test }, chance);
  return { passed: detail.band !== 'miss', rolled: `${text}. ` };
}
