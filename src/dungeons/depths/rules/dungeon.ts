import { dungeon as dungeonTable } from '../../../content/perilous-wilds/depths/foundation';
import type { Rumour } from '../../../content/perilous-wilds/depths/rumours';
import type { Draft, Outcome, TableRegistry, TableResult } from '../../../engine';
import {
  automaticChance,
  type Chance,
  NAME_LIMIT,
  promptOf,
  type Records,
  Roller,
  rollDice,
  same,
  tableIdOf,
} from '../../../engine';
import { Depths } from '../records';
import { startingLists } from './lists';
import { areasOf, themesOf } from './progress';
import { addTheme, type ReviseInput, type RollInput, removeTheme, setCountdown, sizeOf } from './themes';

/** The dungeon that a result holds, however deep. */
export function dungeonIn(line: TableResult): TableResult | undefined {
  if (tableIdOf(line) === dungeonTable.id) return line;
  return line.children.map(dungeonIn).find(Boolean);
}

export function dungeonMadeFrom(records: Records, result: TableResult): Depths | undefined {
  const rolled = dungeonIn(result);
  return rolled && records.all(Depths).find(({ foundation }) => same(foundation, rolled));
}

function rolledName(tables: TableRegistry, chance: Chance): string {
  return promptOf(new Roller(tables, automaticChance(chance)).roll('wilds/place-name')).slice(0, NAME_LIMIT);
}

/** Rolls a dungeon. `rolled` supplies a foundation that was rolled already. */
export function rollDungeon(
  draft: Draft,
  { tables, rolled }: { tables: TableRegistry; rolled?: TableResult },
  chance: Chance,
): Outcome & { id: string } {
  const foundation = rolled ?? new Roller(tables, chance).roll(dungeonTable.id);
  const { themeDice, areas } = sizeOf(foundation);
  const { id, name } = draft.add(Depths, {
    name: rolledName(tables, chance),
    foundation,
    rumours: {},
    entrance: '',
    areaLimit: areas,
    ...startingLists(foundation),
    marching: [],
  });
  for (let left = rollDice(themeDice, chance, 'How many themes').total; left > 0; left--)
    addTheme(draft, { id, tables }, chance);
  return { id, text: `${name}: ${promptOf(foundation)}` };
}

export function rollName(draft: Draft, { id, tables }: RollInput, chance: Chance): Outcome {
  return { text: `Named the dungeon ${draft.update(Depths, id, { name: rolledName(tables, chance) }).name}` };
}

/** Size sets the countdowns and the area limit. Until the party enters, themes and untouched lists follow too. */
export function reviseFoundation(
  draft: Draft,
  { id, tables, path, revision }: ReviseInput,
  chance: Chance,
): Outcome {
  const { foundation: before, common, unique } = draft.get(Depths, id);
  const foundation = new Roller(tables, chance).revise(before, path, revision);
  const fresh = areasOf(draft, id).length === 0;
  draft.update(Depths, id, { foundation });
  if (revision.how !== 'type' && sizeOf(foundation) !== sizeOf(before)) {
    const { themes, areas } = sizeOf(foundation);
    draft.update(Depths, id, { areaLimit: areas });
    if (fresh) {
      for (const theme of themesOf(draft, id).slice(themes)) removeTheme(draft, theme.id);
      while (themesOf(draft, id).length < themes) addTheme(draft, { id, tables }, chance);
    }
    for (const theme of themesOf(draft, id))
      setCountdown(draft, { id: theme.id, boxes: Math.max(themes, theme.marked) });
  }
  if (fresh && same({ common, unique }, startingLists(before)))
    draft.update(Depths, id, startingLists(foundation));
  return { text: promptOf(foundation) };
}

export function rollAreaLimit(draft: Draft, id: string, chance: Chance): Outcome {
  const areaLimit = rollDice(sizeOf(draft.get(Depths, id).foundation).areaDice, chance, 'Area limit').total;
  draft.update(Depths, id, { areaLimit });
  return { text: `Area limit: ${areaLimit}` };
}

/** With no `text` it is rolled afresh, as a rumor need not be true. */
export function setRumour(
  draft: Draft,
  { id, tables, about, text }: RollInput & { about: Rumour; text?: string },
  chance: Chance,
): Outcome {
  const said = text ?? promptOf(new Roller(tables, chance).roll(`${dungeonTable.id}/${about}`));
  draft.update(Depths, id, { rumours: { ...draft.get(Depths, id).rumours, [about]: said } });
  return { text: said ? `Rumor: ${said}` : 'Forgot a rumor' };
}

export function deleteDungeon(draft: Draft, id: string): Outcome {
  const { name } = draft.get(Depths, id);
  draft.remove(Depths, id);
  return { text: `Deleted ${name}` };
}
