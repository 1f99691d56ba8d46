import { NAME_LIMIT } from '../../../engine/fields';
import { promptOf } from '../../../engine/tables/prompt';
import type { TableResult } from '../../../engine/tables/result';

/** A rolled name as it goes on the map: without what it means, and no longer than a name may be. */
export function placeName(line: TableResult): string {
  return promptOf(line)
    .replace(/ \(.*\)$/, '')
    .slice(0, NAME_LIMIT);
}
