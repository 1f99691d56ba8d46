import { partKey } from '../../../content/funnel-world/villagers/kit';
import { shelf } from '../../../content/funnel-world/villagers/tables';
import type { Action } from '../../../engine/action';
import type { Chance } from '../../../engine/chance';
import type { Draft } from '../../../engine/draft';
import { refuse } from '../../../engine/refusal';
import { type ResultPath, resultAt, type TableResult, textOf } from '../../../engine/tables/result';
import { type Revision, Roller } from '../../../engine/tables/roller';
import { rowFor } from '../../../engine/tables/table';
import { Character } from '../../party/records';
import { setScore } from '../../party/rules/character';
import { Origin } from '../records';
import { blanksIn, rename, writeBond } from './bonds';
import { give, giveKit, grantsOf, takeBack, takeBackKit } from './kit';
import { isAbility, lineOf, type Subject } from './lines';
import { isListed, nameTable, rollName, unusedName } from './names';
import { namesIn, originOf, tradeOf } from './villager';

export interface ReviseInput {
  id: string;
  subject: Subject;
  /** To a further roll of the occupation or the bond. */
  path?: ResultPath;
  revision: Revision;
}

/** Rolls one of a villager's lines again, picks it or types it over. What depends on it follows. */
export const revise: Action<ReviseInput> = (draft, { id, subject, path = [], revision: asked }, chance) => {
  const self = draft.get(Character, id);
  const origin = originOf(draft, id);
  const line = resultAt(lineOf(self, origin, subject), path) ?? refuse('That line is no longer here.');
  const revision = isAbility(subject)
    ? asNumber(asked, line, 18)
    : 'table' in line.link
      ? asked
      : asNumber(asked, line, 999);
  const revised = (top: TableResult): TableResult => new Roller(shelf, chance).revise(top, path, revision);

  if (subject === 'name') reviseName(draft, self, revision, chance);
  else if (isAbility(subject)) setScore(draft, { id, ability: subject, score: Number(revised(line).total) });
  else if (revision.how === 'type' && path.length === 0)
    draft.update(Character, id, { [subject]: revision.text });
  else if (subject === 'bond') setBond(draft, origin, revised(origin.bond), path, revision, chance);
  else if (subject !== 'occupation') draft.update(Character, id, { [subject]: revised(line).text });
  else if (path.length === 0) setOccupation(draft, origin, revised(origin.occupation));
  else setPart(draft, origin, revised(origin.occupation), path);
  const renamed = subject !== 'name' && followNameList(draft, self, chance);

  const now = resultAt(lineOf(draft.get(Character, id), originOf(draft, id), subject), path) ?? line;
  return {
    text: `${self.name}, ${line.title.toLowerCase()}: ${textOf(now)}${renamed ? `; now called ${renamed}` : ''}`,
  };
};

/** Where a line is a number, typing "3" or "3 goats" picks that number. */
function asNumber(revision: Revision, { title }: TableResult, max: number): Revision {
  if (revision.how !== 'type') return revision;
  const total = Number(/^(\d+)(\s+\D*)?$/.exec(revision.text)?.[1]);
  return total >= 1 && total <= max
    ? { how: 'pick', total }
    : refuse(`${title} must be a whole number from 1 to ${max}.`);
}

function reviseName(draft: Draft, self: Character, revision: Revision, chance: Chance): void {
  const taken = namesIn(draft, self.party);
  if (revision.how === 'roll') {
    rename(draft, self.id, rollName(nameTable(self), taken, chance));
    return;
  }
  taken.delete(self.name);
  const name = revision.how === 'type' ? revision.text : rowFor(nameTable(self), revision.total).text;
  if (revision.how === 'type' && taken.has(name)) refuse(`Someone in the party is already called ${name}.`);
  rename(draft, self.id, unusedName(name, taken));
}

/** A name from one list is rolled again when race or gender call for another. A player's own stays. */
function followNameList(draft: Draft, was: Character, chance: Chance): string | undefined {
  const table = nameTable(draft.get(Character, was.id));
  if (table === nameTable(was) || !isListed(nameTable(was), was.name)) return undefined;
  const name = rollName(table, namesIn(draft, was.party), chance);
  rename(draft, was.id, name);
  return name;
}

function setOccupation(draft: Draft, origin: Origin, occupation: TableResult): void {
  takeBackKit(draft, origin.character, origin.occupation, origin.items);
  draft.update(Character, origin.character, tradeOf(occupation));
  draft.update(Origin, origin.id, { occupation, items: giveKit(draft, origin.character, occupation) });
}

/** Swaps the one part of the gear that the path leads into. */
function setPart(draft: Draft, origin: Origin, occupation: TableResult, path: ResultPath): void {
  const key = resultAt(occupation, path.slice(0, 1))?.key;
  const [before, after] = [grantsOf(origin.occupation), grantsOf(occupation)];
  const items = origin.items.map((item, index) => {
    if (partKey(index) !== key) return item;
    takeBack(draft, origin.character, before[index] ?? {}, item);
    return give(draft, origin.character, after[index] ?? {});
  });
  draft.update(Origin, origin.id, { occupation, items });
}

function setBond(
  draft: Draft,
  origin: Origin,
  bond: TableResult,
  path: ResultPath,
  revision: Revision,
  chance: Chance,
): void {
  writeBond(draft, origin, bond, origin.named, chance);
  const lacksThird = draft.get(Origin, origin.id).named.length < blanksIn(bond).length;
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
  const named = origin.named.map((was, index) =>
    index === blank ? who : was === who ? (origin.named[blank] ?? '') : was,
  );
  return {
    text: `${draft.get(Character, id).name}, bond: ${writeBond(draft, origin, origin.bond, named, chance)}`,
  };
};
