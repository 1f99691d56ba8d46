import type { Action, Outcome } from '../../../engine/action';
import { drawFrom, MAJOR_ARCANA } from '../../../engine/cards';
import { type Chance, shuffled, unasked } from '../../../engine/chance';
import type { Records } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import { textOf } from '../../../engine/tables/line';
import { Roller } from '../../../engine/tables/roller';
import { shelfOf } from '../../../engine/tables/table';
import { counted } from '../../../engine/words';
import { Dungeon, Passage, ROOM_LIMIT, Room } from '../records';
import { DUNGEON_NAME, NAME_TABLES } from '../tables/names';
import { connect } from './connect';
import { scatter } from './spread';

const NAME_TRIES = 10;

/** A name, rolled again a few times if another dungeon has it. */
export function freshName(records: Records, chance: Chance): string {
  const roller = new Roller(shelfOf(NAME_TABLES), unasked(chance));
  for (let tries = 1; ; tries++) {
    const name = textOf(roller.roll(DUNGEON_NAME.id));
    if (tries === NAME_TRIES || records.where(Dungeon, 'name', name).length === 0) return name;
  }
}

/** Deals a new dungeon, and gives its id. */
export const deal: Action<{ rooms: number }, Outcome & { dungeon: string }> = (draft, input, chance) => {
  if (!Number.isInteger(input.rooms) || input.rooms < 1 || input.rooms > ROOM_LIMIT) {
    refuse(`A deal must have from 1 to ${ROOM_LIMIT} rooms, one for each card.`);
  }
  const pile = shuffled(chance, MAJOR_ARCANA);
  const cards = scatter(input.rooms, chance).map((spot, index) => ({
    ...spot,
    card: drawFrom(pile, chance, `Room ${index + 1}`).value,
    reversed: chance.die(2, `Room ${index + 1}`, ['Upright', 'Reversed']) === 2,
  }));
  const { id: dungeon, name } = draft.add(Dungeon, { name: freshName(draft, chance), realm: 'weird' });
  const rooms = cards.map((card) => draft.add(Room, { dungeon, ...card }));
  for (const [from, to] of connect(rooms, chance)) draft.add(Passage, { dungeon, from: from.id, to: to.id });
  return { text: `Dealt ${name}: ${counted(rooms.length, 'room')}`, dungeon };
};
