import type { IconName, Records } from '../../../engine';
import { Dungeon, LevelLink, Room } from '../records';
import { orderOf } from './passages';
import { realmOf, roomIn, roomTitle } from './rooms';

/** The places a link can reach that are not dealt from cards. */
export const OUTSIDE = {
  city: { name: 'The City', icon: 'gi:medieval-village-01' },
  ossuary: { name: 'The Ossuary', icon: 'gi:crypt-entrance' },
} as const satisfies Record<string, { name: string; icon: IconName }>;

export function isOutside(place: string): place is keyof typeof OUTSIDE {
  return Object.hasOwn(OUTSIDE, place);
}

export type LinkType = Pick<LevelLink, 'way' | 'slope'>;

export const LINK_STYLES: Record<LevelLink['way'], { name: string; icon: IconName }> = {
  passage: { name: 'Passage', icon: 'gi:cave-entrance' },
  stairs: { name: 'Stairs', icon: 'gi:stairs' },
  ramp: { name: 'Ramp', icon: 'gi:hills' },
  shaft: { name: 'Shaft', icon: 'gi:hole-ladder' },
};

export const OPPOSITE = { up: 'down', level: 'level', down: 'up' } as const;

/** "Stairs down", or just "Passage" on the level. */
export function linkTypeText({ way, slope }: LinkType): string {
  return slope === 'level' ? LINK_STYLES[way].name : `${LINK_STYLES[way].name} ${slope}`;
}

/** The place at one end of a link. */
export interface Destination {
  /** A dungeon's id, or `city` or `ossuary`. */
  level: string;
  /** The dungeon's name, or "The City". */
  name: string;
  /** The same, with the room. */
  title: string;
  room?: Room;
  /** "IX · Dining room". */
  roomName?: string;
}

export function findDestination(records: Records, place: string): Destination | undefined {
  if (isOutside(place)) return { level: place, name: OUTSIDE[place].name, title: OUTSIDE[place].name };
  const room = records.find(Room, place);
  const dungeon = records.find(Dungeon, room?.dungeon);
  if (!room || !dungeon) return undefined;
  const roomName = roomTitle(realmOf(records, dungeon), room);
  return { level: dungeon.id, name: dungeon.name, title: `${dungeon.name}, ${roomName}`, room, roomName };
}

/** A link as seen from one of its ends. */
export interface LinkEnd extends LinkType {
  id: string;
  /** Absent where the realm's room itself leads to the City. */
  link?: LevelLink;
  icon: IconName;
  /** "Stairs down". */
  text: string;
  to: Destination;
}

function cityGateOf(records: Records, place: string): LinkEnd[] {
  const room = records.find(Room, place);
  const dungeon = records.find(Dungeon, room?.dungeon);
  const to = findDestination(records, 'city');
  if (!room || !dungeon || !to || !roomIn(realmOf(records, dungeon), room).toCity) return [];
  return [{ id: `${place}/city`, way: 'passage', slope: 'up', icon: 'gi:magic-portal', text: 'Gate', to }];
}

/** Every way from a room to another level, each oriented to start there. */
export function linksOf(records: Records, roomId: string): LinkEnd[] {
  const links = [...records.where(LevelLink, 'from', roomId), ...records.where(LevelLink, 'to', roomId)];
  const ends = links.flatMap((link): LinkEnd[] => {
    const outward = link.from === roomId;
    const to = findDestination(records, outward ? link.to : link.from);
    const { id, way } = link;
    const slope = outward ? link.slope : OPPOSITE[link.slope];
    const text = linkTypeText({ way, slope });
    return to ? [{ id, way, slope, link, icon: LINK_STYLES[way].icon, text, to }] : [];
  });
  return [...cityGateOf(records, roomId), ...ends];
}

export function routeTo({ level, room }: Pick<Destination, 'level' | 'room'>): string {
  if (isOutside(level)) return '/levels';
  return room ? `/tarot/${level}?room=${room.id}` : `/tarot/${level}`;
}

/** The rooms on a map's edge, where a way out is likeliest, and the rest. */
export function splitByEdge(rooms: readonly Room[]): { edge: Room[]; inner: Room[] } {
  // A room is surrounded if others lie beyond it in all four directions.
  const surrounded = (room: Room): boolean => {
    const quarters = rooms
      .filter((other) => other !== room)
      .map(({ x, y }) => (Math.round(Math.atan2(y - room.y, x - room.x) / (Math.PI / 2)) + 4) % 4);
    return new Set(quarters).size === 4;
  };
  const sorted = [...rooms].sort((one, other) => orderOf(one) - orderOf(other));
  return { edge: sorted.filter((room) => !surrounded(room)), inner: sorted.filter(surrounded) };
}
