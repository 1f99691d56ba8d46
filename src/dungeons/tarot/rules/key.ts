import { contentsOf } from '../../../content/undercroft/realms/entry-text';
import { type Records, textOf } from '../../../engine';
import type { RoomFind } from '../records/crawl';
import { type DungeonPlan, exitsOf, type MappedConnection } from './dungeon';
import { linksOf } from './links';
import { commandWordOf, exitText } from './passages';
import { roomIn, roomTitle } from './rooms';
import { cardsOf, findsIn } from './stock';

/** One room in the printed key. */
export interface KeyEntry {
  title: string;
  text: string;
  /** Its creatures and loot, whether drawn yet or not. */
  stock: string[];
  notes?: string;
  /** Its passages, then its ways to other levels. */
  ways: string[];
}

function findText({ name, line, count = 0, looted }: RoomFind): string {
  return `${name}: ${line ? textOf(line) : count}${looted ? ' (looted)' : ''}`;
}

function wayText(way: MappedConnection): string {
  const word = commandWordOf(way);
  return `${exitText(way)}${word ? ` (“${word}”)` : ''}${way.passage.hidden ? ', hidden' : ''}`;
}

export function roomKeyOf(records: Records, plan: DungeonPlan): KeyEntry[] {
  const { realm, rooms } = plan;
  return [...rooms]
    .sort((a, b) => a.card - b.card)
    .map((room) => {
      const finds = findsIn(records, room);
      const cards = cardsOf(room);
      const toCome = cards
        .filter((card) => !finds.some((find) => find.card === card))
        .flatMap((card) => contentsOf(roomIn(realm, { card })).map(({ text }) => text));
      return {
        title: roomTitle(realm, room),
        text: cards
          .map(
            (card, layer) =>
              `${layer ? `Overlaid by ${roomTitle(realm, { card })}. ` : ''}${roomIn(realm, { card }).text}`,
          )
          .join('\n'),
        stock: [...toCome, ...finds.map(findText)],
        notes: room.notes,
        ways: [
          ...exitsOf(plan, room).map((way) => `To ${roomTitle(realm, way.to)}: ${wayText(way)}`),
          ...linksOf(records, room.id).map(({ text, to }) => `To ${to.title}: ${text}`),
        ],
      };
    });
}
