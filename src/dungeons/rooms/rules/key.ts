import { encounterLines } from '../../../characters';
import { contentsOf } from '../../../content/undercroft/realms/entry-text';
import type { Realm } from '../../../content/undercroft/realms/realm';
import { plainNote, type Records, textOf } from '../../../engine';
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
  /** Its creatures, loot and encounters. */
  stock: string[];
  notes?: string;
  /** Its passages, then its ways to other levels. */
  ways: string[];
}

function findText({ name, line, count = 0, looted }: RoomFind): string {
  return `${name}: ${line ? textOf(line) : count}${looted ? ' (looted)' : ''}`;
}

export function wayText(way: MappedConnection): string {
  const word = commandWordOf(way);
  return `${exitText(way)}${word ? ` (“${word}”)` : ''}${way.passage.hidden ? ', hidden' : ''}`;
}

export function textWithOverlay(realm: Realm, room: Room): string {
  const { overlay: card } = room;
  const overlay = card ? `\nOverlaid by ${roomTitle(realm, { card })}. ${roomIn(realm, { card }).text}` : '';
  return roomIn(realm, room).text + overlay;
}

/** A room's creatures and loot, whether drawn yet or not. */
export function stockOf(records: Records, realm: Realm, room: Room): string[] {
  const finds = findsIn(records, room);
  const toCome = cardsOf(room)
    .filter((card) => !finds.some((find) => find.card === card))
    .flatMap((card) => contentsOf(roomIn(realm, { card })).map(({ text }) => text));
  return [...toCome, ...finds.map(findText)];
}

export function sortedRooms({ rooms }: DungeonPlan): Room[] {
  return [...rooms].sort((a, b) => orderOf(a) - orderOf(b));
}

export function roomKeyOf(records: Records, plan: DungeonPlan): KeyEntry[] {
  const { realm } = plan;
  return sortedRooms(plan).map((room) => ({
    title: roomTitle(realm, room),
    text: room.number ? plainNote(textWithOverlay(realm, room)) : textWithOverlay(realm, room),
    stock: [...stockOf(records, realm, room), ...encounterLines(records, room.id)],
    notes: room.notes && plainNote(room.notes),
    ways: [
      ...exitsOf(plan, room).map((way) => `To ${roomTitle(realm, way.to)}: ${wayText(way)}`),
      ...linksOf(records, room.id).map(({ text, to }) => `To ${to.title}: ${text}`),
    ],
  }));
}
