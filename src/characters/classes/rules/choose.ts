import { FREEDOM_FROM_HUNGER } from '../../../content/dungeon-world/classes/choices';
import { type Chance, type Draft, type Outcome, refuse } from '../../../engine';
import { Character } from '../../party/records';
import { requireActive } from '../../party/rules/creatures';
import { ClassChoice } from '../records';
import {
  askedFields,
  chooserOf,
  optionsFor,
  type Picks,
  picksAllowed,
  picksInForce,
  withRestRolled,
} from './picks';
import { brewPoison } from './poisons';
import { reforgeSignatureWeapon } from './signature-weapon';

function needsNoFood({ quest = [], boons = [] }: Picks): boolean {
  return quest.length > 0 && boons.includes(FREEDOM_FROM_HUNGER);
}

/** Stores picks, with what follows from them: the signature weapon, the first batch of poison, a boon's fast. */
export function storePicks(draft: Draft, id: string, picks: Picks): void {
  const { moves, picks: stored } = chooserOf(draft, id);
  const before = picksInForce({ moves, picks: stored });
  for (const [choice, picked] of Object.entries(picks)) {
    const record = draft.where(ClassChoice, 'character', id).find((one) => one.choice === choice);
    if (record) draft.update(ClassChoice, record.id, { picked });
    else if (picked.length > 0) draft.add(ClassChoice, { character: id, choice, picked });
  }
  const after = picksInForce(chooserOf(draft, id));
  reforgeSignatureWeapon(draft, id, before, after);
  const [poison] = after.poison ?? [];
  if (poison && !stored.poison) brewPoison(draft, { id, poison });
  if (needsNoFood(before) !== needsNoFood(after) && !moves.includes('dw/druid-by-nature-sustained'))
    draft.update(Character, id, { rationsADay: needsNoFood(after) ? 0 : 1, daysHungry: undefined });
}

export function makeClassChoice(
  draft: Draft,
  { id, choice, picked }: { id: string; choice: string; picked: readonly string[] },
): Outcome {
  const { name } = requireActive(draft, id);
  const chooser = chooserOf(draft, id);
  const field =
    askedFields(chooser).find((one) => one.id === choice) ?? refuse(`${name} has no such choice.`);
  const allowed = picksAllowed(chooser, field);
  if (picked.length > allowed) refuse(`${field.label}: pick at most ${allowed}.`);
  if (field.options && picked.some((pick) => !optionsFor(chooser, field).includes(pick)))
    refuse(`${field.label}: pick from the list.`);
  storePicks(draft, id, { [choice]: picked });
  return { text: `${name}, ${field.label}: ${picked.join(', ') || 'none'}` };
}

export function rollOpenChoices(draft: Draft, id: string, chance: Chance): Outcome {
  const { name } = requireActive(draft, id);
  storePicks(draft, id, withRestRolled(chooserOf(draft, id), chance));
  return { text: `Rolled the rest of ${name}’s class choices` };
}

export function endQuest(draft: Draft, id: string): Outcome {
  const { name } = requireActive(draft, id);
  const fields = ['quest', 'quest-aim', 'boons', 'boon-direction', 'boon-invulnerability', 'vows'];
  storePicks(draft, id, Object.fromEntries(fields.map((field) => [field, []])));
  return { text: `${name}’s quest is over` };
}
