import type { Records } from '../../../engine/records';
import { type Shelf, shelfOf } from '../../../engine/tables/table';
import { Culture } from '../records';
import { namesOf } from '../tables/names';

/** The shelf with the names of people, steadings and mounts drawn from the campaign's culture. */
export function shelfFor(records: Records, shelf: Shelf): Shelf {
  return new Map([...shelf, ...shelfOf(namesOf(records.one(Culture).culture))]);
}
