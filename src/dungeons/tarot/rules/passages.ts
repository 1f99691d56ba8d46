import type { Lie, Pairing, Realm } from '../../../content/undercroft/realms/realm';
import { majorCard } from '../../../engine/cards';
import type { Passage, Room } from '../records';

type Dealt = Pick<Room, 'card' | 'reversed' | 'copy'>;

/** "IX", or "IX b" for the second room of that card. */
export function numeralOf({ card, copy }: Pick<Room, 'card' | 'copy'>): string {
  return majorCard(card).numeral + (copy ? ` ${String.fromCharCode(97 + copy)}` : '');
}

/** A passage with its rooms, and what their cards make of it. */
export interface Way<End = Room> {
  from: End;
  to: End;
  pairing: Pairing;
  /** The room on whose side the bar, the heap or the portcullis is. */
  shutAt?: End;
  /** Absent only for two cards that are not on a map. */
  passage?: Passage;
}

function lieOf({ card, reversed }: Dealt): Lie {
  return `${reversed ? 'reversed' : 'upright'} ${card % 2 ? 'odd' : 'even'}`;
}

export function wayBetween<End extends Dealt>(realm: Realm, from: End, to: End, passage?: Passage): Way<End> {
  const [here, there] = [lieOf(from), lieOf(to)];
  const pairing =
    realm.pairings[passage?.override ?? -1] ??
    realm.pairings.find(({ between: [a, b] }) => (a === here && b === there) || (a === there && b === here));
  if (!pairing) throw new Error(`${realm.name} has no passage from ${here} to ${there}`);
  // An override may fit neither card: its obstacle then stands at the far end.
  const shutAt = pairing.obstacle && ([from, to].find((end) => lieOf(end) === pairing.obstacle?.side) ?? to);
  return { from, to, pairing, shutAt, passage };
}

/** As seen from the `from` room: "Wooden door, barred on this side". */
export function exitText({ from, pairing: { name, obstacle }, shutAt }: Way<Dealt>): string {
  return obstacle ? `${name}, ${obstacle.word} on ${shutAt === from ? 'this' : 'the far'} side` : name;
}

/** As seen from above: "Wooden door, barred on the side of IV. Two can walk abreast…". */
export function passageText({ pairing: { name, obstacle, text }, shutAt, passage }: Way<Dealt>): string {
  const side = obstacle && shutAt ? `, ${obstacle.word} on the side of ${numeralOf(shutAt)}` : '';
  return `${name}${side}. ${text}${passage?.word ? ` The word is “${passage.word}”.` : ''}`;
}
