import type { PassageType } from '../../../content/undercroft/realms/realm';
import type { IconName, Picture, Point, Records } from '../../../engine';
import { type Dungeon, LevelLink, type Room } from '../records';
import { type DungeonPlan, planOf } from './dungeon';
import { type Connection, numeralOf, orderOf } from './passages';
import { roomIn } from './rooms';

export interface Chamber extends Point {
  /** Its card, or an own room's number. Decides its shape and its place in the legend. */
  card: number;
  numeral: string;
  name: string;
  marks: ('party' | 'seen' | 'overlay' | 'link')[];
}

export interface Corridor extends Pick<PassageType, 'name' | 'width'> {
  from: Point;
  to: Point;
  icon: IconName;
  opened: boolean;
  /** It leads to an unseen room, so only its start is drawn. */
  stub?: boolean;
  /** Only the GM's map has such a passage. */
  hidden?: boolean;
  shut?: 'from' | 'to';
}

/** All that a drawn map holds. */
export interface Chart {
  chambers: Chamber[];
  corridors: Corridor[];
  /** Players get it only if the GM shows it whole: a parcel or a file holds all of a picture, however little is drawn. */
  picture?: Picture;
}

/** All stubs have this length, so that none reveals the distance to its room. */
export const STUB = 58;

/** What the players know of a way that they have not opened. Its own name would say what it is. */
function unexplored({ name }: PassageType): Pick<Corridor, 'name' | 'icon'> {
  return /\bdoor\b/i.test(name)
    ? { name: 'Door', icon: 'gi:wooden-door' }
    : { name: 'Unexplored way', icon: 'gi:help' };
}

function chart(
  records: Records,
  dungeon: Dungeon,
  { realm, rooms, ways }: DungeonPlan,
  forGm: boolean,
): Chart {
  const shown = (room: Room): boolean => forGm || !!room.seen || room.id === dungeon.party;
  const linked = ({ id }: Room): boolean =>
    records.where(LevelLink, 'from', id).length + records.where(LevelLink, 'to', id).length > 0;

  const chamber = (room: Room): Chamber => {
    const { x, y } = room;
    const marks: Chamber['marks'] = room.id === dungeon.party ? ['party'] : [];
    if (forGm && room.seen && marks.length === 0) marks.push('seen');
    if (forGm && room.overlay) marks.push('overlay');
    if (forGm && linked(room)) marks.push('link');
    return { x, y, card: orderOf(room), numeral: numeralOf(room), name: roomIn(realm, room).name, marks };
  };
  const corridor = (way: Connection): Corridor => {
    const [near, far] = shown(way.from) ? [way.from, way.to] : [way.to, way.from];
    const opened = !!way.passage?.opened;
    const { name, icon, width } = way.pairing;
    const known = opened || shown(way.blockedAt ?? far);
    const angle = Math.atan2(far.y - near.y, far.x - near.x);
    const end = {
      x: Math.round(near.x + STUB * Math.cos(angle)),
      y: Math.round(near.y + STUB * Math.sin(angle)),
    };
    return {
      from: { x: near.x, y: near.y },
      to: shown(far) ? { x: far.x, y: far.y } : end,
      stub: !shown(far),
      ...(forGm || opened ? { name, icon } : unexplored(way.pairing)),
      // Only a portal has no corridor.
      width: width === 'none' && !opened && !shown(far) ? 'double' : width,
      ...(way.passage?.hidden && { hidden: true }),
      opened,
      shut: known && way.blockedAt ? (way.blockedAt.id === near.id ? 'from' : 'to') : undefined,
    };
  };
  return {
    ...(dungeon.picture && (forGm || dungeon.pictureShown) && { picture: dungeon.picture }),
    chambers: rooms.filter(shown).map(chamber),
    corridors: ways
      .filter(({ from, to, passage }) => (forGm || !passage.hidden) && (shown(from) || shown(to)))
      .map(corridor),
  };
}

/** The editor gives a `plan` of its own while a room is dragged. */
export const gmChart = (records: Records, dungeon: Dungeon, plan = planOf(records, dungeon)): Chart =>
  chart(records, dungeon, plan, true);

/** Only what the party has seen. It is copied field by field, so a new secret stays out of it. */
export const playersChart = (records: Records, dungeon: Dungeon): Chart =>
  chart(records, dungeon, planOf(records, dungeon), false);
