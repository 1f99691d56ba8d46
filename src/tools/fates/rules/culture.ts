import { namesOf } from '../../../content/perilous-wilds/fates/names';
import type { Records } from '../../../engine/records';
import { registryOf, type TableRegistry } from '../../../engine/tables/table';
import { Culture } from '../records';

/** The shelf with the names of people, steadings and mounts drawn from the campaign's culture. */
export function shelfFor(records: Records, shelf: TableRegistry): TableRegistry {
  return new Map([...shelf, ...registryOf(namesOf(records.one(Culture).culture))]);
}
