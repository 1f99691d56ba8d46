import type { Pairing } from '../../../content/undercroft/realms/realm';
import type { IconName } from '../../../engine/icon-name';
import type { Records } from '../../../engine/records';
import { type Dungeon, Link, type Room } from '../records';
import { planOf } from './dungeon';
import { numeralOf, type Way } from './passages';
import { roomIn } from './rooms';

export type Spot = Pick<Room, 'x' | 'y'>;

export interface Chamber extends Spot {
  /** Settles its shape. */
  card: number;
  numeral: string;
  name: string;
  marks: ('party' | 'seen' | 'overlay' | 'link')[];
}

export interface Corridor extends Pick<Pairing, 'name' | 'width'> {
  from: Spot;
  to: Spot;
  icon: IconName;
  opened: boolean;
  /** It trails off into the unknown at `to`. */
  stub?: boolean;
  shut?: 'from' | 'to';
}

/** All that a drawn map holds. */
export interface Chart {
  chambers: Chamber[];
  corridors: Corridor[];
}

/** Every stub is as long as the next, so that none tells how far off its room is. */
export const STUB = 58;

function chart(records: Records, dungeon: Dungeon, forGm: boolean): Chart {
  const { realm, rooms, ways } = planOf(records, dungeon);
  const shown = (room: Room): boolean => forGm || !!room.seen || room.id === dungeon.party;
  const linked = ({ id }: Room): boolean =>
    records.where(Link, 'from', id).length + records.where(Link, 'to', id).length > 0;

  const chamber = (room: Room): Chamber => {
    const { x, y, card } = room;
    const marks: Chamber['marks'] = room.id === dungeon.party ? ['party'] : [];
    if (forGm && room.seen && marks.length === 0) marks.push('seen');
    if (forGm && room.overlay) marks.push('overlay');
    if (forGm && linked(room)) marks.push('link');
    return { x, y, card, numeral: numeralOf(room), name: roomIn(realm, room).name, marks };
  };
  const corridor = (way: Way): Corridor => {
    const [near, far] = shown(way.from) ? [way.from, way.to] : [way.to, way.from];
    const opened = !!way.passage?.opened;
    const { name, icon, width } = way.pairing;
    const known = opened || shown(way.shutAt ?? far);
    const angle = Math.atan2(far.y - near.y, far.x - near.x);
    const end = {
      x: Math.round(near.x + STUB * Math.cos(angle)),
      y: Math.round(near.y + STUB * Math.sin(angle)),
    };
    return {
      from: { x: near.x, y: near.y },
      to: shown(far) ? { x: far.x, y: far.y } : end,
      stub: !shown(far),
      // A door's name would tell what holds it from the other side.
      ...(!known && /door/i.test(name) ? { name: 'Door', icon: 'gi:wooden-door' } : { name, icon }),
      width,
      opened,
      shut: known && way.shutAt ? (way.shutAt.id === near.id ? 'from' : 'to') : undefined,
    };
  };
  return {
    chambers: rooms.filter(shown).map(chamber),
    corridors: ways.filter(({ from, to }) => shown(from) || shown(to)).map(corridor),
  };
}

export const gmChart = (records: Records, dungeon: Dungeon): Chart => chart(records, dungeon, true);

/** Only what the party has seen. It is copied field by field, so a new secret stays out of it. */
export const playersChart = (records: Records, dungeon: Dungeon): Chart => chart(records, dungeon, false);
