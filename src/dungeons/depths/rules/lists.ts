import { purpose } from '../../../content/perilous-wilds/depths/foundation';
import { suggestionsFor } from '../../../content/perilous-wilds/depths/suggestions';
import type { Outcome } from '../../../engine/action';
import type { Draft } from '../../../engine/draft';
import type { Records } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import { childOf, rowOf, type TableResult } from '../../../engine/tables/result';
import { Depths } from '../records';
import { areasOf } from './progress';

export type List = 'common' | 'unique';

export function holds(names: readonly string[], name: string): boolean {
  return names.some((other) => other.toLowerCase() === name.toLowerCase());
}

export function suggested(foundation: TableResult, list: List): string[] {
  const line = childOf(foundation, 'function');
  return suggestionsFor(line && rowOf(purpose, line)?.min, list === 'unique');
}

/** A few of each to start with, which leaves room for the GM's own. */
export function firstLists(foundation: TableResult): Record<List, string[]> {
  return {
    common: suggested(foundation, 'common').slice(0, 5),
    unique: suggested(foundation, 'unique').slice(0, 4),
  };
}

/** The unique areas that have been found. */
export function crossedOff(records: Records, dungeon: string): string[] {
  return areasOf(records, dungeon).flatMap(({ unique, name }) => (unique ? [name] : []));
}

/** The names that a new area could take. */
export function namesLeft(records: Records, dungeon: Depths, list: List): string[] {
  const found = list === 'unique' ? crossedOff(records, dungeon.id) : [];
  return dungeon[list].filter((name) => !holds(found, name));
}

/** Adds a name that is new to the dungeon, unless the list is full. */
export function extendList(draft: Draft, id: string, list: List): string | undefined {
  const dungeon = draft.get(Depths, id);
  if (dungeon[list].length >= dungeon.areaLimit) return undefined;
  const taken = [...dungeon.common, ...dungeon.unique, ...crossedOff(draft, id)];
  let name = suggested(dungeon.foundation, list).find((one) => !holds(taken, one));
  for (let number = 1; !name || holds(taken, name); number++) name = `Nameless place ${number}`;
  draft.update(Depths, id, { [list]: [...dungeon[list], name] });
  return name;
}

interface Listed {
  id: string;
  list: List;
  name: string;
}

export function listArea(draft: Draft, { id, list, name: typed }: Listed): Outcome {
  const dungeon = draft.get(Depths, id);
  const name = typed.trim() || refuse('An area needs a name.');
  if (holds([...dungeon.common, ...dungeon.unique], name)) refuse(`${name} is already listed.`);
  if (dungeon[list].length >= dungeon.areaLimit) {
    refuse(`The area limit is ${dungeon.areaLimit}. Raise it, or strike an area from the list.`);
  }
  draft.update(Depths, id, { [list]: [...dungeon[list], name] });
  return { text: `Listed ${name} as a ${list} area` };
}

export function unlistArea(draft: Draft, { id, list, name }: Listed): Outcome {
  draft.update(Depths, id, { [list]: draft.get(Depths, id)[list].filter((other) => other !== name) });
  return { text: `Struck ${name} from the ${list} areas` };
}
