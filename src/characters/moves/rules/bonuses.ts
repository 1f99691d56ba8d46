import {
  type BonusTerms,
  clamp,
  type Draft,
  type NamedModifier,
  type Outcome,
  type Records,
  signed,
} from '../../../engine';
import { Character } from '../../party/records';
import { BONUS_LIMIT, Bonus } from '../records';

/** "+1d4 damage forward", "−1 ongoing". */
export function bonusLabel({ by = 0, dice = '', to = 'roll' }: BonusTerms, lasting: boolean): string {
  const amount = (by || !dice ? signed(by) : '') + dice.replaceAll('-', '−');
  return `${amount}${to === 'roll' ? '' : ` ${to.replace('-', ' ')}`} ${lasting ? 'ongoing' : 'forward'}`;
}

/** A second bonus to the same number from the same source takes the place of the first. */
export function giveBonus(
  draft: Draft,
  id: string,
  terms: BonusTerms & { name: string },
  lasting: boolean,
): string {
  const { name, to = 'roll', by = 0, dice = '', moves } = terms;
  for (const old of draft.where(Bonus, 'character', id))
    if (old.name === name && old.to === to) draft.remove(Bonus, old.id);
  draft.add(Bonus, {
    character: id,
    name,
    to,
    by: clamp(by, -BONUS_LIMIT, BONUS_LIMIT),
    dice,
    lasting,
    ...(moves && { moves }),
  });
  return `${draft.get(Character, id).name} took ${bonusLabel(terms, lasting)}`;
}

/** What a bonus adds now, for a source whose next one stacks on it. */
export function bonusFrom(records: Records, id: string, name: string): number {
  return records.where(Bonus, 'character', id).find((bonus) => bonus.name === name)?.by ?? 0;
}

export function endBonus(draft: Draft, id: string): Outcome {
  const { character, name } = draft.get(Bonus, id);
  draft.remove(Bonus, id);
  return { text: `${draft.get(Character, character).name}: ${name} ended` };
}

export function bonusModifiers(records: Records, id: string): NamedModifier[] {
  return records
    .where(Bonus, 'character', id)
    .map(({ name, to, by, dice, moves }) => ({ name, to, by, dice, moves }));
}

export function spendBonuses(draft: Draft, id: string, to: string, used: readonly string[]): void {
  for (const bonus of draft.where(Bonus, 'character', id))
    if (!bonus.lasting && bonus.to === to && used.includes(bonus.name)) draft.remove(Bonus, bonus.id);
}
