import { type Chance, unasked } from '../../../engine/chance';
import type { Records } from '../../../engine/records';
import { textOf } from '../../../engine/tables/line';
import { Roller } from '../../../engine/tables/roller';
import { shelfOf } from '../../../engine/tables/table';
import { Dungeon } from '../records';
import { DUNGEON_NAME, NAME_TABLES } from '../tables/names';

const NAME_TRIES = 10;

/** A name, rolled again a few times if another dungeon has it. */
export function freshName(records: Records, chance: Chance, names?: string): string {
  const table = NAME_TABLES.find(({ id }) => id === names) ?? DUNGEON_NAME;
  const roller = new Roller(shelfOf(NAME_TABLES), unasked(chance));
  for (let tries = 1; ; tries++) {
    const name = textOf(roller.roll(table.id));
    if (tries === NAME_TRIES || records.where(Dungeon, 'name', name).length === 0) return name;
  }
}
