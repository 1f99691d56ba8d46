import { detailsFor, type ResultPath, resultAt, type TableResult } from '../../src/engine/tables/result';
import type { Roller } from '../../src/engine/tables/roller';
import type { TableRegistry } from '../../src/engine/tables/table';

const pathsIn = (result: TableResult): ResultPath[] => [
  [],
  ...result.children.flatMap((child, index) => pathsIn(child).map((path) => [index, ...path])),
];

/** The result with every detail that it offers, though not the details of those. */
export function withDetails(result: TableResult, roller: Roller, tables: TableRegistry): TableResult {
  let detailed = result;
  for (const path of pathsIn(result)) {
    for (const key of Object.keys(detailsFor(resultAt(result, path) as TableResult, tables))) {
      detailed = roller.revise(detailed, path, { how: 'detail', key });
    }
  }
  return detailed;
}

/** A slot, alternative, article or link that was left open, or words badly joined. */
export const UNFINISHED =
  /^$|[{}<>|]|[Aa]\/an\b|undefined|NaN|\(stopped| {2}| [,.]|\.\.|\b([Aa]n?|[Tt]he) ([Aa]n?|[Tt]he) /;
