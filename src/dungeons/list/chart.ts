import type { Crossing, Level } from '../tarot/rules/levels';
import { courseText, OPPOSITE } from '../tarot/rules/links';

/** A link, on the row above its lower level, with a rail that runs up a lane to its higher one. */
export interface Rung {
  crossing: Crossing;
  row: number;
  topRow: number;
  lane: number;
}

export interface Chart {
  floors: (Level & { row: number; rungs: Rung[] })[];
  lanes: number;
}

function turned(crossing: Crossing): Crossing {
  const { from, to, way, link } = crossing;
  const slope = OPPOSITE[crossing.slope];
  return { ...crossing, from: to, to: from, slope, text: link ? courseText({ way, slope }) : crossing.text };
}

/** Lays the levels out from the top down. Rails from different levels share a lane only if they never meet. */
export function chartOf(levels: readonly Level[], crossings: readonly Crossing[]): Chart {
  const rows = new Map<string, number>();
  const lanes: { topRow: number; row: number }[] = [];
  let row = 0;
  const floors = levels.map((level) => {
    const rungs = crossings.flatMap((made): Rung[] => {
      const crossing = made.from.level === level.id ? turned(made) : made;
      const topRow = rows.get(crossing.from.level);
      if (crossing.to.level !== level.id || topRow === undefined) return [];
      const lane =
        [
          lanes.findIndex((last) => last.topRow === topRow),
          lanes.findIndex((last) => last.row < topRow),
        ].find((index) => index >= 0) ?? lanes.length;
      lanes[lane] = { topRow, row: ++row };
      return [{ crossing, row, topRow, lane }];
    });
    rows.set(level.id, ++row);
    return { ...level, row, rungs };
  });
  return { floors, lanes: lanes.length };
}
