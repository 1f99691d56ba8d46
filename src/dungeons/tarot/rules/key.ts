import { encounterLines } from '../../../characters';
import { contentsOf } from '../../../content/undercroft/realms/entry-text';
import type { Realm } from '../../../content/undercroft/realms/realm';
import { type Records, textOf } from '../../../engine';
import type { Room } from '../records';
import type { RoomFind } from '../records/crawl';
import { type DungeonPlan, exitsOf, type MappedConnection } from './dungeon';
import { linksOf } from './links';
import { commandWordOf, exitText, orderOf } from './passages';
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

function overlayText(realm: Realm, { overlay: card }: Room): string {
  return card ? `\nOverlaid by ${roomTitle(realm, { card })}. ${roomIn(realm, { card }).text}` : '';
}

export function roomKeyOf(records: Records, plan: DungeonPlan): KeyEntry[] {
  const { realm, rooms } = plan;
  return [...rooms]
    .sort((a, b) => orderOf(a) - orderOf(b))
    .map((room) => {
      const finds = findsIn(records, room);
      const cards = cardsOf(room);
      const toCome = cards
        .filter((card) => !finds.some((find) => find.card === card))
        .flatMap((card) => contentsOf(roomIn(realm, { card })).map(({ text }) => text));
      return {
        title: roomTitle(realm, room),
        text: roomIn(realm, room).text + overlayText(realm, room),
        stock: [...toCome, ...finds.map(findText), ...encounterLines(records, room.id)],
        notes: room.notes,
        ways: [
          ...exitsOf(plan, room).map((way) => `To ${roomTitle(realm, way.to)}: ${wayText(way)}`),
          ...linksOf(records, room.id).map(({ text, to }) => `To ${to.title}: ${text}`),
        ],
      };
    });
}
