import type { Records } from '../../../engine';
import { Dungeon, Room } from '../records';
import { type Destination, findDestination, type LinkEnd, linksOf } from './links';

/** A link, seen from the room that it was made in. */
export interface LevelConnection extends LinkEnd {
  from: Destination;
}

export interface Level {
  /** A dungeon's id, or `city` or `ossuary`. */
  id: string;
  /** The City is at 0. */
  depth: number;
}

const DEPTH_CHANGE = { up: -1, level: 0, down: 1 } as const;

/** Every link once, the realms' own gates included. */
export function levelConnectionsOf(records: Records): LevelConnection[] {
  return records.all(Room).flatMap(({ id }) => {
    const ends = linksOf(records, id).filter(({ link }) => !link || link.from === id);
    const from = ends.length > 0 && findDestination(records, id);
    return from ? ends.map((end) => ({ ...end, from })) : [];
  });
}

/** How far below `start` each level joined to it lies. Where two ways disagree, the shorter decides. */
function depthsFrom(start: string, connections: readonly LevelConnection[]): Map<string, number> {
  const drops = new Map([[start, 0]]);
  for (const [level, depth] of drops) {
    for (const { from, to, slope } of connections) {
      if (from.level === level && !drops.has(to.level)) drops.set(to.level, depth + DEPTH_CHANGE[slope]);
      if (to.level === level && !drops.has(from.level)) drops.set(from.level, depth - DEPTH_CHANGE[slope]);
    }
  }
  return drops;
}

/** The City, then the levels by depth. The highest of each linked group lies just under the City. */
export function levelsOf(records: Records, connections: readonly LevelConnection[]): Level[] {
  const below = connections.filter(({ to }) => to.level !== 'city');
  const ids = records.all(Dungeon).map(({ id }) => id);
  if (below.some(({ to }) => to.level === 'ossuary')) ids.push('ossuary');
  const depths = new Map([['city', 0]]);
  for (const id of ids) {
    if (depths.has(id)) continue;
    const drops = depthsFrom(id, below);
    const top = Math.min(...drops.values());
    for (const [level, drop] of drops) depths.set(level, drop - top + 1);
  }
  return [...depths].map(([id, depth]) => ({ id, depth })).sort((one, other) => one.depth - other.depth);
}
