import { detailsFor, type Line, lineAt, type Path } from '../../src/engine/tables/line';
import type { Roller } from '../../src/engine/tables/roller';
import type { Shelf } from '../../src/engine/tables/table';

const pathsIn = (line: Line): Path[] => [
  [],
  ...line.children.flatMap((child, index) => pathsIn(child).map((path) => [index, ...path])),
];

/** The result with every detail that it offers, though not the details of those. */
export function withDetails(line: Line, roller: Roller, shelf: Shelf): Line {
  let result = line;
  for (const path of pathsIn(line)) {
    for (const key of Object.keys(detailsFor(lineAt(line, path) as Line, shelf))) {
      result = roller.revise(result, path, { how: 'detail', key });
    }
  }
  return result;
}

/** A slot, alternative, article or link that was left open, or words badly joined. */
export const UNFINISHED =
  /^$|[{}<>|]|[Aa]\/an\b|undefined|NaN|\(stopped| {2}| [,.]|\.\.|\b([Aa]n?|[Tt]he) ([Aa]n?|[Tt]he) /;
