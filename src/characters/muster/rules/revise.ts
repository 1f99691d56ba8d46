import { partKey } from '../../../content/funnel-world/villagers/kit';
import type { Action, Chance, Draft, ResultPath, Revision, TableResult } from '../../../engine';
import { Roller, refuse, resultAt, rowFor, textOf } from '../../../engine';
import { Character } from '../../party/records';
import { setScore } from '../../party/rules/scores';
import { VillagerOrigin } from '../records';
import { blanksIn, writeBond } from './bonds';
import { fieldResult, isAbility, type VillagerField } from './fields';
import { giveGrant, grantsOf, replaceKit, takeBackGrant } from './kit';
import { isListedName, nameTable, rollVillagerName, unusedName } from './names';
import { renameCharacter } from './rename';
import { VILLAGER_TABLES } from './tables';
import { namesIn, occupationFields, originOf } from './villager';

export interface ReviseInput {
  id: string;
  field: VillagerField;
  /** To a further roll of the occupation or the bond. */
  path?: ResultPath;
  revision: Revision;
}

/** Rolls one of a villager's fields again, picks it or types over it, and updates what depends on it. */
export const reviseVillager: Action<ReviseInput> = (
  draft,
  { id, field, path = [], revision: asked },
  chance,
) => {
  const character = draft.get(Character, id);
  const origin = originOf(draft, id);
  const result =
    resultAt(fieldResult(character, origin, field), path) ?? refuse('That line is no longer here.');
  const revision = isAbility(field)
    ? asNumber(asked, result, 18)
    : 'table' in result.link
      ? asked
      : asNumber(asked, result, 999);
  const revised = (top: TableResult): TableResult =>
    new Roller(VILLAGER_TABLES, chance).revise(top, path, revision);

  if (field === 'name') reviseName(draft, character, revision, chance);
  else if (isAbility(field)) setScore(draft, { id, ability: field, score: Number(revised(result).total) });
  else if (revision.how === 'type' && path.length === 0)
    draft.update(Character, id, { [field]: revision.text });
  else if (field === 'bond') setBond(draft, origin, revised(origin.bond), path, revision, chance);
  else if (field !== 'occupation') draft.update(Character, id, { [field]: revised(result).text });
  else if (path.length === 0) setOccupation(draft, origin, revised(origin.occupation));
  else setGearPart(draft, origin, revised(origin.occupation), path);
  const renamed = field !== 'name' && rerollNameIfListChanged(draft, character, chance);

  const latest = resultAt(fieldResult(draft.get(Character, id), originOf(draft, id), field), path) ?? result;
  return {
    text: `${character.name}, ${result.title.toLowerCase()}: ${textOf(latest)}${renamed ? `; now called ${renamed}` : ''}`,
  };
};

/** Where a result is a number, typing "3" or "3 goats" picks that number. */
function asNumber(revision: Revision, { title }: TableResult, max: number): Revision {
  if (revision.how !== 'type') return revision;
  const total = Number(/^(\d+)(\s+\D*)?$/.exec(revision.text)?.[1]);
  return total >= 1 && total <= max
    ? { how: 'pick', total }
    : refuse(`${title} must be a whole number from 1 to ${max}.`);
}

function reviseName(draft: Draft, character: Character, revision: Revision, chance: Chance): void {
  const taken = namesIn(draft, character.party);
  if (revision.how === 'roll') {
    renameCharacter(draft, { id: character.id, name: rollVillagerName(nameTable(character), taken, chance) });
    return;
  }
  taken.delete(character.name);
  const name = revision.how === 'type' ? revision.text : rowFor(nameTable(character), revision.total).text;
  if (revision.how === 'type' && taken.has(name)) refuse(`Someone in the party is already called ${name}.`);
  renameCharacter(draft, { id: character.id, name: unusedName(name, taken) });
}

/** A name from one list is rolled again when race or gender call for another. A name that a player typed stays. */
function rerollNameIfListChanged(draft: Draft, before: Character, chance: Chance): string | undefined {
  const table = nameTable(draft.get(Character, before.id));
  if (table === nameTable(before) || !isListedName(nameTable(before), before.name)) return undefined;
  const name = rollVillagerName(table, namesIn(draft, before.party), chance);
  renameCharacter(draft, { id: before.id, name });
  return name;
}

function setOccupation(draft: Draft, origin: VillagerOrigin, occupation: TableResult): void {
  draft.update(Character, origin.character, occupationFields(occupation));
  replaceKit(draft, origin, occupation);
}

/** Swaps the one part of the gear that the path leads into. */
function setGearPart(draft: Draft, origin: VillagerOrigin, occupation: TableResult, path: ResultPath): void {
  const key = resultAt(occupation, path.slice(0, 1))?.key;
  const [before, after] = [grantsOf(origin.occupation), grantsOf(occupation)];
  const items = origin.items.map((item, index) => {
    if (partKey(index) !== key) return item;
    takeBackGrant(draft, origin.character, before[index] ?? {}, item);
    return giveGrant(draft, origin.character, after[index] ?? {});
  });
  draft.update(VillagerOrigin, origin.id, { occupation, items });
}

function setBond(
  draft: Draft,
  origin: VillagerOrigin,
  bond: TableResult,
  path: ResultPath,
  revision: Revision,
  chance: Chance,
): void {
  writeBond(draft, origin, bond, origin.named, chance);
  const lacksThird = draft.get(VillagerOrigin, origin.id).named.length < blanksIn(bond).length;
  if (lacksThird && path.length > 0 && revision.how === 'pick') refuse('That detail needs a third villager.');
}

/** Puts another villager in one of a bond's blanks. */
export const nameInBond: Action<{ id: string; blank: number; who: string }> = (
  draft,
  { id, blank, who },
  chance,
) => {
  const origin = originOf(draft, id);
  // Someone who is in the other blank changes places.
  const named = origin.named.map((before, index) =>
    index === blank ? who : before === who ? (origin.named[blank] ?? '') : before,
  );
  return {
    text: `${draft.get(Character, id).name}, bond: ${writeBond(draft, origin, origin.bond, named, chance)}`,
  };
};
