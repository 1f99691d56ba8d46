import { functionTable } from '../../../content/perilous-wilds/depths/foundation';
import { AREAS_BY_FUNCTION, GENERAL_AREAS } from '../../../content/rushlight/depths/area-names';
import type { Draft, Outcome, Records } from '../../../engine';
import { childOf, refuse, rowOf, type TableResult } from '../../../engine';
import { Depths } from '../records';
import { areasOf } from './progress';

export type AreaList = 'common' | 'unique';

export function hasName(names: readonly string[], name: string): boolean {
  return names.some((other) => other.toLowerCase() === name.toLowerCase());
}

export function suggestedNames(foundation: TableResult, list: AreaList): string[] {
  const line = childOf(foundation, 'function');
  const fitting = AREAS_BY_FUNCTION[(line && rowOf(functionTable, line)?.min) ?? 0];
  return [fitting, GENERAL_AREAS].flatMap((names) => names?.[list === 'unique' ? 1 : 0].split(',') ?? []);
}

/** A few of each to start with, which leaves room for the GM's own. */
export function startingLists(foundation: TableResult): Record<AreaList, string[]> {
  return {
    common: suggestedNames(foundation, 'common').slice(0, 5),
    unique: suggestedNames(foundation, 'unique').slice(0, 4),
  };
}

/** The unique areas that have been found. */
export function foundUniqueNames(records: Records, dungeon: string): string[] {
  return areasOf(records, dungeon).flatMap(({ unique, name }) => (unique ? [name] : []));
}

/** The names that a new area could take. */
export function namesLeft(records: Records, dungeon: Depths, list: AreaList): string[] {
  const found = list === 'unique' ? foundUniqueNames(records, dungeon.id) : [];
  return dungeon[list].filter((name) => !hasName(found, name));
}

/** Adds a name that is new to the dungeon, unless the list is full. */
export function extendList(draft: Draft, id: string, list: AreaList): string | undefined {
  const dungeon = draft.get(Depths, id);
  if (dungeon[list].length >= dungeon.areaLimit) return undefined;
  const taken = [...dungeon.common, ...dungeon.unique, ...foundUniqueNames(draft, id)];
  let name = suggestedNames(dungeon.foundation, list).find((one) => !hasName(taken, one));
  for (let number = 1; !name || hasName(taken, name); number++) name = `Nameless place ${number}`;
  draft.update(Depths, id, { [list]: [...dungeon[list], name] });
  return name;
}

interface ListEntry {
  id: string;
  list: AreaList;
  name: string;
}

export function listArea(draft: Draft, { id, list, name: typed }: ListEntry): Outcome {
  const dungeon = draft.get(Depths, id);
  const name = typed.trim() || refuse('An area needs a name.');
  if (hasName([...dungeon.common, ...dungeon.unique], name)) refuse(`${name} is already listed.`);
  if (dungeon[list].length >= dungeon.areaLimit) {
    refuse(`The area limit is ${dungeon.areaLimit}. Raise it, or strike an area from the list.`);
  }
  draft.update(Depths, id, { [list]: [...dungeon[list], name] });
  return { text: `Listed ${name} as a ${list} area` };
}

export function unlistArea(draft: Draft, { id, list, name }: ListEntry): Outcome {
  draft.update(Depths, id, { [list]: draft.get(Depths, id)[list].filter((other) => other !== name) });
  return { text: `Struck ${name} from the ${list} areas` };
}
