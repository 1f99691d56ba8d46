import { areaTable, FINDS } from '../../../content/perilous-wilds/depths/area';
import type { Draft, Fields, Outcome } from '../../../engine';
import { type Chance, pickOne, promptOf, Roller, refuse, rowOf, type TableResult } from '../../../engine';
import { leaveOtherDungeons } from '../../position/records/position';
import { AREA_LIMIT, Area, Depths, Theme } from '../records';
import { nextSquare } from './layout';
import { type AreaList, extendList, namesLeft } from './lists';
import { areasOf, isExplored, openThemes } from './progress';
import { type ReviseInput, type RollInput, setCountdown } from './themes';

export function markTheme(draft: Draft, id: string | undefined, by: number): void {
  const theme = draft.find(Theme, id);
  if (theme) setCountdown(draft, { id: theme.id, marked: theme.marked + by });
}

/** A listed name, and not the one to `avoid` if there is another. */
export function drawName(
  draft: Draft,
  id: string,
  list: AreaList,
  chance: Chance,
  avoid?: string,
): string | undefined {
  const left = namesLeft(draft, draft.get(Depths, id), list);
  const others = left.filter((name) => name !== avoid);
  return others.length > 0 ? pickOne(chance, others) : (left[0] ?? extendList(draft, id, list));
}

/** Names the area that was rolled, and marks its theme. */
function resolveArea(
  draft: Draft,
  id: string,
  line: TableResult,
  chance: Chance,
  from?: Area,
): Pick<Fields<Area>, 'name' | 'unique' | 'theme' | 'roll' | 'finds'> {
  const type = rowOf(areaTable, line)?.effect;
  const open = type?.themed ? openThemes(draft, id) : [];
  const theme = open.length > 0 ? pickOne(chance, open).id : undefined;
  markTheme(draft, theme, 1);
  const unique = type?.unique ? drawName(draft, id, 'unique', chance) : undefined;
  const name = unique ?? drawName(draft, id, 'common', chance, from?.name) ?? 'Passage';
  const { says: _, ...roll } = line;
  return { name, unique: Boolean(unique), theme, roll: { ...roll, children: [] }, finds: line.children };
}

function areaText(draft: Draft, { dungeon, name, theme, finds }: Area): string {
  const line = draft.find(Theme, theme)?.line;
  return [
    line ? `${name} (${promptOf(line)})` : name,
    ...(finds.length > 0 ? finds.map((find) => `${find.title}: ${promptOf(find)}`) : ['Empty']),
    ...(line && isExplored(draft, dungeon) ? ['The dungeon is fully explored'] : []),
  ].join(' · ');
}

export function seeWhatTheyFind(draft: Draft, { id, tables }: RollInput, chance: Chance): Outcome {
  const areas = areasOf(draft, id);
  if (areas.length >= AREA_LIMIT) refuse(`A dungeon can hold at most ${AREA_LIMIT} areas.`);
  const at = draft.find(Area, draft.get(Depths, id).at);
  const found = resolveArea(draft, id, new Roller(tables, chance).roll(areaTable.id), chance, at);
  const area = draft.add(Area, { dungeon: id, ...found, ...nextSquare(areas, at, chance), note: '' });
  enterArea(draft, area.id);
  return { text: areaText(draft, area) };
}

/** Older areas have no marks, so a find that the area's roll cannot have given counts too. */
function findsByHand({ roll, finds }: Area): Area['finds'] {
  const rolled = new Set(Object.keys(rowOf(areaTable, roll)?.rolls ?? FINDS));
  return finds
    .filter(({ key, byHand }) => byHand || !rolled.delete(key))
    .map((find) => ({ ...find, byHand: true }));
}

/** Rolls one area again. Its theme box and its unique name are freed first, and finds added by hand stay. */
export function reviseArea(
  draft: Draft,
  { id, tables, revision }: Omit<ReviseInput, 'path'>,
  chance: Chance,
): Outcome {
  const area = draft.get(Area, id);
  const { dungeon, roll, theme, from } = area;
  const line = new Roller(tables, chance).revise(roll, [], revision);
  if (revision.how === 'type') return { text: areaText(draft, draft.update(Area, id, { roll: line })) };
  markTheme(draft, theme, -1);
  draft.update(Area, id, { unique: false });
  const found = resolveArea(draft, dungeon, line, chance, draft.find(Area, from));
  const finds = [...found.finds, ...findsByHand(area)];
  return { text: areaText(draft, draft.update(Area, id, { ...found, finds })) };
}

export function enterArea(draft: Draft, id: string): Outcome {
  const { dungeon, name } = draft.get(Area, id);
  leaveOtherDungeons(draft, dungeon);
  draft.update(Depths, dungeon, { at: id });
  return { text: `The party goes to ${name}` };
}

export function leaveDungeon(draft: Draft, id: string): Outcome {
  return { text: `The party leaves ${draft.update(Depths, id, { at: undefined }).name}` };
}
