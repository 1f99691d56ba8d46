import { OWN_PASSAGES } from '../../../content/rushlight/realms/passages';
import type { CardState, PassageType, Realm } from '../../../content/undercroft/realms/realm';
import { majorCard } from '../../../engine';
import type { Passage, Room } from '../records';

type RoomEnd = Pick<Room, 'card' | 'reversed' | 'copy' | 'number'>;

/** "IX", or "IX b" for the second room of that card. An own room goes by its number. */
export function numeralOf({ card, copy, number }: Pick<Room, 'card' | 'copy' | 'number'>): string {
  if (number || !card) return String(number ?? '?');
  return majorCard(card).numeral + (copy ? ` ${String.fromCharCode(97 + copy)}` : '');
}

/** A room's place in a key, by its number or else its card. */
export function orderOf({ card, number }: Pick<Room, 'card' | 'number'>): number {
  return number ?? card ?? 0;
}

/** Two joined rooms, and the type of passage that their cards give. */
export interface Connection<End = Room> {
  from: End;
  to: End;
  pairing: PassageType;
  /** The room on whose side the bar, the heap or the portcullis is. */
  blockedAt?: End;
  /** Absent only for two cards that are not on a map. */
  passage?: Passage;
}

function cardStateOf({ card = 0, reversed }: RoomEnd): CardState {
  return `${reversed ? 'reversed' : 'upright'} ${card % 2 ? 'odd' : 'even'}`;
}

export function connectionBetween<End extends RoomEnd>(
  realm: Realm,
  from: End,
  to: End,
  passage?: Passage,
): Connection<End> {
  if (from.number || to.number) {
    const pairing: PassageType = OWN_PASSAGES[passage?.style ?? 'open'];
    return { from, to, pairing, blockedAt: pairing.obstacle && from, passage };
  }
  const [here, there] = [cardStateOf(from), cardStateOf(to)];
  const pairing =
    realm.pairings[passage?.override ?? -1] ??
    realm.pairings.find(({ between: [a, b] }) => (a === here && b === there) || (a === there && b === here));
  if (!pairing) throw new Error(`${realm.name} has no passage from ${here} to ${there}`);
  // An override may fit neither card: its obstacle then stands at the far end.
  const blockedAt =
    pairing.obstacle && ([from, to].find((end) => cardStateOf(end) === pairing.obstacle?.side) ?? to);
  return { from, to, pairing, blockedAt, passage };
}

/** As seen from the `from` room: "Wooden door, barred on this side". */
export function exitText({ from, pairing: { name, obstacle }, blockedAt }: Connection<RoomEnd>): string {
  return obstacle ? `${name}, ${obstacle.word} on ${blockedAt === from ? 'this' : 'the far'} side` : name;
}

/** A passage may still hold the word of a door that it no longer is. */
export function commandWordOf({ pairing, passage }: Connection<RoomEnd>): string | undefined {
  return pairing.commandWord ? passage?.word : undefined;
}

/** As seen from above: "Wooden door, barred on the side of IV. Two can walk abreast…". */
export function passageText(way: Connection<RoomEnd>): string {
  const { pairing, blockedAt } = way;
  const { name, obstacle, text } = pairing;
  const word = commandWordOf(way);
  const side = obstacle && blockedAt ? `, ${obstacle.word} on the side of ${numeralOf(blockedAt)}` : '';
  return `${name}${side}. ${text}${word ? ` The word is “${word}”.` : ''}`;
}
