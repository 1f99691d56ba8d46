import type { DungeonSize } from '../../../content/perilous-wilds/depths/foundation';
import { MEDIUM_DUNGEON, sizeTable } from '../../../content/perilous-wilds/depths/foundation';
import { themeTable } from '../../../content/perilous-wilds/depths/themes';
import type {
  Chance,
  DetailChange,
  Draft,
  Outcome,
  ResultPath,
  Revision,
  TableRegistry,
  TableResult,
} from '../../../engine';
import { childOf, promptOf, Roller, refuse, rowOf } from '../../../engine';
import { Area, Depths, THEME_LIMIT, Theme } from '../records';
import { themesOf } from './progress';

/** Rolls use other features' tables, so the screen passes them in. */
export interface RollInput {
  id: string;
  tables: TableRegistry;
}

export interface ReviseInput extends RollInput {
  path: ResultPath;
  revision: Revision | DetailChange;
}

const MAX_REROLLS = 10;

/** A size that was typed over counts as medium. */
export function sizeOf(foundation: TableResult): DungeonSize {
  const line = childOf(foundation, 'size');
  return (line && rowOf(sizeTable, line)?.effect) ?? MEDIUM_DUNGEON;
}

export function addTheme(draft: Draft, { id, tables }: RollInput, chance: Chance): Outcome {
  const held = themesOf(draft, id).map(({ line }) => promptOf(line));
  if (held.length >= THEME_LIMIT) refuse(`A dungeon can have at most ${THEME_LIMIT} themes.`);
  const roller = new Roller(tables, chance);
  let line = roller.roll(themeTable.id);
  for (let tries = 0; tries < MAX_REROLLS && held.includes(promptOf(line)); tries++)
    line = roller.roll(themeTable.id);
  draft.add(Theme, { dungeon: id, line, boxes: sizeOf(draft.get(Depths, id).foundation).themes, marked: 0 });
  return { text: `New theme: ${promptOf(line)}` };
}

export function reviseTheme(
  draft: Draft,
  { id, tables, path, revision }: ReviseInput,
  chance: Chance,
): Outcome {
  const line = new Roller(tables, chance).revise(draft.get(Theme, id).line, path, revision);
  draft.update(Theme, id, { line });
  return { text: `Theme: ${promptOf(line)}` };
}

export function setCountdown(
  draft: Draft,
  { id, ...patch }: { id: string; boxes?: number; marked?: number },
): Outcome {
  const { line, boxes, marked: wanted } = { ...draft.get(Theme, id), ...patch };
  const marked = Math.max(0, Math.min(wanted, boxes));
  draft.update(Theme, id, { boxes, marked });
  return { text: `${promptOf(line)}: ${marked} of ${boxes}` };
}

export function removeTheme(draft: Draft, id: string): Outcome {
  const { dungeon, line } = draft.get(Theme, id);
  if (themesOf(draft, dungeon).length === 1) refuse('A dungeon needs at least one theme.');
  for (const area of draft.where(Area, 'theme', id)) draft.update(Area, area.id, { theme: undefined });
  draft.remove(Theme, id);
  return { text: `Removed the theme ${promptOf(line)}` };
}
