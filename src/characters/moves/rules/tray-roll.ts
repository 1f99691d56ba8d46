import { type Action, type Records, refuse } from '../../../engine';
import { abilitiesIn, parseForAnyone, rollNamed } from '../../../tools';
import { Character } from '../../party/records';
import { abilitiesOf, modifierOf } from '../../party/rules/abilities';
import { canAct } from '../../party/rules/creatures';

/** Whether they can act, and have each ability that the roll names. */
export function canRollNotation(records: Records, character: Character, notation: string): boolean {
  const theirs = abilitiesOf(records, character);
  const hasAll = abilitiesIn(notation).every((ability) => theirs.includes(ability));
  return hasAll && character.death === undefined && canAct(character);
}

/** A roll from the dice tray that names an ability, such as `2d6+STR`. It is no move, so it spends no bonus. */
export const rollNotationFor: Action<{ id: string; notation: string; name?: string }> = (
  draft,
  { id, notation, name },
  chance,
) => {
  const character = draft.get(Character, id);
  if (!canRollNotation(draft, character, notation)) refuse(`${character.name} cannot make this roll.`);
  const { label, text } = parseForAnyone(notation);
  const title = `${character.name}, ${name || label || text}`;
  return rollNamed(notation, chance, title, (ability) => modifierOf(character, ability));
};
