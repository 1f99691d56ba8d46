import type { Records } from '../../../engine/records';
import { Dungeon, Room } from '../records';
import { type Landing, type LinkEnd, landingAt, linksOf } from './links';

/** A link, seen from the room that it was made in. */
export interface Crossing extends LinkEnd {
  from: Landing;
}

export interface Level {
  /** A dungeon's id, or `city` or `ossuary`. */
  id: string;
  /** The City is at 0. */
  depth: number;
}

const DROP = { up: -1, level: 0, down: 1 } as const;

/** Every link once, the realms' own gates included. */
export function crossingsOf(records: Records): Crossing[] {
  return records.all(Room).flatMap(({ id }) => {
    const ends = linksOf(records, id).filter(({ link }) => !link || link.from === id);
    const from = ends.length > 0 && landingAt(records, id);
    return from ? ends.map((end) => ({ ...end, from })) : [];
  });
}

/** How far below `start` each level joined to it lies. Where two ways disagree, the shorter is believed. */
function dropsFrom(start: string, crossings: readonly Crossing[]): Map<string, number> {
  const drops = new Map([[start, 0]]);
  for (const [level, depth] of drops) {
    for (const { from, to, slope } of crossings) {
      if (from.level === level && !drops.has(to.level)) drops.set(to.level, depth + DROP[slope]);
      if (to.level === level && !drops.has(from.level)) drops.set(from.level, depth - DROP[slope]);
    }
  }
  return drops;
}

/** The City, then the levels by depth. The highest of each linked group lies just under the City. */
export function levelsOf(records: Records, crossings: readonly Crossing[]): Level[] {
  const below = crossings.filter(({ to }) => to.level !== 'city');
  const ids = records.all(Dungeon).map(({ id }) => id);
  if (below.some(({ to }) => to.level === 'ossuary')) ids.push('ossuary');
  const depths = new Map([['city', 0]]);
  for (const id of ids) {
    if (depths.has(id)) continue;
    const drops = dropsFrom(id, below);
    const top = Math.min(...drops.values());
    for (const [level, drop] of drops) depths.set(level, drop - top + 1);
  }
  return [...depths].map(([id, depth]) => ({ id, depth })).sort((one, other) => one.depth - other.depth);
}
