import { NAME_LIMIT, promptOf, type TableResult } from '../../../engine';

/** A rolled name as it goes on the map: without its meaning in brackets, and no longer than a name may be. */
export function placeName(result: TableResult): string {
  return promptOf(result)
    .replace(/ \(.*\)$/, '')
    .slice(0, NAME_LIMIT);
}
