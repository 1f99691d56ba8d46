import type { Level, LevelConnection } from '../rooms/rules/levels';
import { linkTypeText, OPPOSITE } from '../rooms/rules/links';

/** A link, on the row above its lower level, with a rail that runs up a lane to its higher one. */
export interface LinkRow {
  connection: LevelConnection;
  row: number;
  topRow: number;
  lane: number;
}

export interface LevelsLayout {
  levelRows: (Level & { row: number; linkRows: LinkRow[] })[];
  lanes: number;
}

function reversed(connection: LevelConnection): LevelConnection {
  const { from, to, way, link } = connection;
  const slope = OPPOSITE[connection.slope];
  return {
    ...connection,
    from: to,
    to: from,
    slope,
    text: link ? linkTypeText({ way, slope }) : connection.text,
  };
}

/** Lays the levels out from the top down. Rails from different levels share a lane only if they never meet. */
export function layOutLevels(
  levels: readonly Level[],
  connections: readonly LevelConnection[],
): LevelsLayout {
  const rows = new Map<string, number>();
  const lanes: { topRow: number; row: number }[] = [];
  let row = 0;
  const levelRows = levels.map((level) => {
    const linkRows = connections.flatMap((stored): LinkRow[] => {
      const connection = stored.from.level === level.id ? reversed(stored) : stored;
      const topRow = rows.get(connection.from.level);
      if (connection.to.level !== level.id || topRow === undefined) return [];
      const lane =
        [
          lanes.findIndex((last) => last.topRow === topRow),
          lanes.findIndex((last) => last.row < topRow),
        ].find((index) => index >= 0) ?? lanes.length;
      lanes[lane] = { topRow, row: ++row };
      return [{ connection, row, topRow, lane }];
    });
    rows.set(level.id, ++row);
    return { ...level, row, linkRows };
  });
  return { levelRows, lanes: lanes.length };
}
