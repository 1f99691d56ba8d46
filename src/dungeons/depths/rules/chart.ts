import { encounterLines } from '../../../characters';
import { joinParts, plainNote, promptOf, type Records } from '../../../engine';
import { Area, type Depths, Theme } from '../records';
import { areasBeside, areasOf, areaTitle, themesOf } from './progress';

type Square = Pick<Area, 'x' | 'y'>;

/** An area as a map draws it. */
export interface ChartedArea extends Square {
  number: number;
  name: string;
  /** The square that it was reached from. The first area has none. */
  from?: Square;
  party: boolean;
  unique: boolean;
}

/** It is copied field by field, so a new secret stays out of the players' map. */
export function chartOf(records: Records, dungeon: Depths, forGm: boolean): ChartedArea[] {
  const areas = areasOf(records, dungeon.id);
  return areas.map((area, index) => {
    const from = records.find(Area, area.from);
    return {
      number: index + 1,
      name: area.name,
      x: area.x,
      y: area.y,
      from: from && { x: from.x, y: from.y },
      party: area.id === dungeon.at,
      unique: forGm && area.unique,
    };
  });
}

interface KeyEntry {
  title: string;
  text: string;
  stock: string[];
  notes: string;
  ways: string[];
}

/** The GM's printed key: the dungeon itself, then each area. */
export function areaKeyOf(records: Records, { id, name, foundation, entrance, rumours }: Depths): KeyEntry[] {
  const areas = areasOf(records, id);
  const overview = {
    title: name,
    text: promptOf(foundation),
    stock: themesOf(records, id).map(({ line, marked, boxes }) => `${promptOf(line)}: ${marked} of ${boxes}`),
    notes: entrance,
    ways: Object.values(rumours).flatMap((text) => (text ? `Rumor: ${text}` : [])),
  };
  const entries = areas.map((area) => {
    const theme = records.find(Theme, area.theme);
    return {
      title: areaTitle(areas, area),
      text: joinParts(area.unique ? 'Unique' : 'Common', theme && promptOf(theme.line)),
      stock: [...findLines(area), ...encounterLines(records, area.id)],
      notes: plainNote(area.note),
      ways: areasBeside(areas, area).map((other) => `To ${areaTitle(areas, other)}`),
    };
  });
  return [overview, ...entries];
}

export function findLines({ finds }: Area): string[] {
  return finds.map((find) => `${find.title}: ${promptOf(find)}`);
}
