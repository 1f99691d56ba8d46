import { DUNGEON_NAME, NAME_TABLES } from '../../../content/rushlight/realms/names';
import { automaticChance, type Chance, type Records, Roller, registryOf, textOf } from '../../../engine';
import { Dungeon } from '../records';

const NAME_TRIES = 10;

/** A name, rolled again a few times if another dungeon has it. */
export function rollUnusedName(records: Records, chance: Chance, names?: string): string {
  const table = NAME_TABLES.find(({ id }) => id === names) ?? DUNGEON_NAME;
  const roller = new Roller(registryOf(NAME_TABLES), automaticChance(chance));
  for (let tries = 1; ; tries++) {
    const name = textOf(roller.roll(table.id));
    if (tries === NAME_TRIES || records.where(Dungeon, 'name', name).length === 0) return name;
  }
}
