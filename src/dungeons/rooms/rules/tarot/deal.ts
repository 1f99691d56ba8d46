import type { Action, Outcome, Point } from '../../../../engine';
import { counted, MAJOR_ARCANA, type MajorCard, refuse, shuffled } from '../../../../engine';
import { Dungeon, Passage, ROOM_LIMIT, Room } from '../../records';
import { assignCommandWords } from '../command-words';
import { rollUnusedName } from '../names';
import { findRealm } from '../realms';
import { drawRoom, layOut, positionTexts, type Spread } from './layouts';

/** Deals a new dungeon, and gives its id. */
export const deal: Action<
  { rooms: number; spread?: Spread; realm?: string },
  Outcome & { dungeon: string }
> = (draft, input, chance) => {
  if (!Number.isInteger(input.rooms) || input.rooms < 1 || input.rooms > ROOM_LIMIT) {
    refuse(`A deal must have from 1 to ${ROOM_LIMIT} rooms.`);
  }
  const realm = input.realm ?? 'weird';
  const { names } = findRealm(draft, realm) ?? refuse('That realm is no longer here.');
  const { spots, joins } = layOut(input.spread ?? 'scatter', input.rooms, chance);
  const positions = positionTexts(spots);
  const pile: MajorCard[] = [];
  const cards = spots.map((spot, index) => {
    if (pile.length === 0) pile.push(...shuffled(chance, MAJOR_ARCANA));
    const copy = Math.floor(index / MAJOR_ARCANA.length);
    const label = `Room ${index + 1}: ${positions[index]}`;
    return { ...spot, ...drawRoom(pile, chance, label), ...(copy ? { copy } : {}) };
  });
  const { id: dungeon, name } = draft.add(Dungeon, { name: rollUnusedName(draft, chance, names), realm });
  const rooms = cards.map((card) => draft.add(Room, { dungeon, ...card }));
  const idAt = (spot: Point): string => (rooms[spots.indexOf(spot)] as Room).id;
  for (const [from, to] of joins) draft.add(Passage, { dungeon, from: idAt(from), to: idAt(to) });
  assignCommandWords(draft, dungeon, chance);
  return { text: `Dealt ${name}: ${counted(rooms.length, 'room')}`, dungeon };
};
