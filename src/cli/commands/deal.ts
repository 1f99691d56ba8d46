import { cite } from '../../content/books';
import { contentsOf } from '../../content/undercroft/realms/entry-text';
import {
  Dungeon,
  type DungeonPlan,
  deal,
  exitsOf,
  exitText,
  numeralOf,
  orderOf,
  passageText,
  planOf,
  ROOM_LIMIT,
  type Room,
  roomIn,
  roomTitle,
} from '../../dungeons';
import { MemoryStore, majorCard } from '../../engine';
import { type Command, chanceFor, ROLL_OPTIONS, wholeNumber } from '../command';

function keyEntry(plan: DungeonPlan, room: Room): string {
  const inside = roomIn(plan.realm, room);
  return [
    `${roomTitle(plan.realm, room)} (${majorCard(orderOf(room)).name}${room.reversed ? ', reversed' : ''})`,
    inside.text,
    ...contentsOf(inside).map(({ text }) => text),
    ...exitsOf(plan, room).map((way) => `To ${numeralOf(way.to)}: ${exitText(way)}`),
  ].join('\n  ');
}

export const command: Command = {
  name: 'deal',
  order: 50,
  operand: 'N',
  help: `Deal a tarot dungeon of 1 to ${ROOM_LIMIT} rooms`,
  options: ROLL_OPTIONS,
  run(given) {
    const count = wholeNumber(given.operand, 'The number of rooms', 1, ROOM_LIMIT);
    const store = new MemoryStore(chanceFor(given));
    const dungeon = store.get(Dungeon, store.act(deal, { rooms: count }).dungeon);
    const plan = planOf(store, dungeon);
    const rooms = plan.rooms.map(({ id, card, reversed, x, y }) => {
      const { name, text } = roomIn(plan.realm, { card });
      return { id, card, reversed, name, text, x, y };
    });
    const passages = plan.ways.map((way) => ({ from: way.from.id, to: way.to.id, text: passageText(way) }));
    const key = [...plan.rooms].sort((a, b) => orderOf(a) - orderOf(b)).map((room) => keyEntry(plan, room));
    return {
      json: { name: dungeon.name, rooms, passages },
      text: [dungeon.name, ...key, cite(plan.realm)].join('\n\n'),
    };
  },
};
