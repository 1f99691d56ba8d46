import { FINDS, type Find } from '../../../content/perilous-wilds/depths/area';
import { type Chance, type Draft, type Outcome, promptOf, Roller, refuse, rollDice } from '../../../engine';
import { Area, Depths, Theme } from '../records';
import { drawName, markTheme } from './explore';
import { foundUniqueNames, hasName, listArea } from './lists';
import type { ReviseInput, RollInput } from './themes';

/** With no `name`, another is drawn. A new one joins the area's list, if that has room. */
export function nameArea(
  draft: Draft,
  { id, name: given }: { id: string; name?: string },
  chance: Chance,
): Outcome {
  const area = draft.get(Area, id);
  const list = area.unique ? 'unique' : 'common';
  const name =
    given ?? drawName(draft, area.dungeon, list, chance, area.name) ?? refuse('No unique area is left.');
  const dungeon = draft.get(Depths, area.dungeon);
  draft.update(Area, id, { unique: false });
  if (hasName(foundUniqueNames(draft, dungeon.id), name))
    refuse(`${name} is unique, and has been found already.`);
  const listed = hasName([...dungeon.common, ...dungeon.unique], name);
  if (!listed && dungeon[list].length < dungeon.areaLimit) listArea(draft, { id: dungeon.id, list, name });
  draft.update(Area, id, { name, unique: listed ? hasName(dungeon.unique, name) : area.unique });
  return { text: `${area.name} is now ${name}` };
}

/** Moves the area's mark from its old theme's countdown to the new one's. */
export function setAreaTheme(draft: Draft, { id, theme }: { id: string; theme?: string }): Outcome {
  markTheme(draft, draft.get(Area, id).theme, -1);
  const chosen = draft.find(Theme, theme);
  if (chosen && chosen.marked >= chosen.boxes) refuse(`${promptOf(chosen.line)} is exhausted.`);
  markTheme(draft, chosen?.id, 1);
  const { name } = draft.update(Area, id, { theme: chosen?.id });
  return { text: `${name}: ${chosen ? promptOf(chosen.line) : 'no theme'}` };
}

/** One more, or with `several` as many as make 1d4 in all. */
export function addFinds(
  draft: Draft,
  { id, tables, find, several }: RollInput & { find: Find; several?: boolean },
  chance: Chance,
): Outcome {
  const finds = [...draft.get(Area, id).finds];
  const held = finds.filter(({ key }) => key === find).length;
  const wanted = several ? rollDice('1d4', chance, 'How many').total - held : 1;
  const added = Array.from({ length: Math.max(0, wanted) }, () => ({
    ...new Roller(tables, chance).roll(FINDS[find]),
    key: find,
    byHand: true,
  }));
  draft.update(Area, id, { finds: [...finds, ...added] });
  return { text: `${FINDS[find].title}: ${added.map(promptOf).join(' · ') || 'no more'}` };
}

/** The path starts with which of the area's finds it is. */
export function reviseFind(
  draft: Draft,
  { id, tables, path: [index = 0, ...path], revision }: ReviseInput,
  chance: Chance,
): Outcome {
  const { finds } = draft.get(Area, id);
  const line = new Roller(tables, chance).revise(
    finds[index] ?? refuse('That is no longer here.'),
    path,
    revision,
  );
  const byHand = finds[index]?.byHand || revision.how === 'type';
  const revised = byHand ? { ...line, byHand } : line;
  draft.update(Area, id, { finds: finds.map((other, place) => (place === index ? revised : other)) });
  return { text: `${line.title}: ${promptOf(line)}` };
}

export function removeFind(draft: Draft, { id, index }: { id: string; index: number }): Outcome {
  const { finds, name } = draft.get(Area, id);
  draft.update(Area, id, { finds: finds.filter((_, place) => place !== index) });
  return { text: `Removed a ${finds[index]?.title ?? 'find'} from ${name}` };
}
