import { NAME_LIMIT } from '../../../engine/fields';
import type { Line } from '../../../engine/tables/line';
import { promptOf } from '../../../engine/tables/prompt';

/** A rolled name as it goes on the map: without what it means, and no longer than a name may be. */
export function placeName(line: Line): string {
  return promptOf(line)
    .replace(/ \(.*\)$/, '')
    .slice(0, NAME_LIMIT);
}
