import { detailsFor, type ResultPath, resultAt, type TableResult } from '../../src/engine/tables/result';
import type { Roller } from '../../src/engine/tables/roller';
import type { TableRegistry } from '../../src/engine/tables/table';

const pathsIn = (line: TableResult): ResultPath[] => [
  [],
  ...line.children.flatMap((child, index) => pathsIn(child).map((path) => [index, ...path])),
];

/** The result with every detail that it offers, though not the details of those. */
export function withDetails(line: TableResult, roller: Roller, shelf: TableRegistry): TableResult {
  let result = line;
  for (const path of pathsIn(line)) {
    for (const key of Object.keys(detailsFor(resultAt(line, path) as TableResult, shelf))) {
      result = roller.revise(result, path, { how: 'detail', key });
    }
  }
  return result;
}

/** A slot, alternative, article or link that was left open, or words badly joined. */
export const UNFINISHED =
  /^$|[{}<>|]|[Aa]\/an\b|undefined|NaN|\(stopped| {2}| [,.]|\.\.|\b([Aa]n?|[Tt]he) ([Aa]n?|[Tt]he) /;
