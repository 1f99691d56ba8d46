import { activeParty, charactersIn, MusterPlan } from '../../../characters';
import { LOOT_REGISTRY, LOOT_TABLES } from '../../../content/rushlight/realms/loot';
import type { Creatures, Loot, RealmRoom } from '../../../content/undercroft/realms/realm';
import type { Action, Chance, Draft, MinorCard, Records, Revision, Suit, TableResult } from '../../../engine';
import { counted, MINOR_ARCANA, Roller, refuse, rowFor, SUITS, textOf } from '../../../engine';
import { drawMinor, topDiscard } from '../../../tools';
import { Dungeon, Room } from '../records';
import { RoomFind } from '../records/crawl';
import { realmOf, roomIn } from './rooms';

type SuitedCard = MinorCard & { suit: Suit };

/** The Fool has no suit or value, so another card is turned. */
function drawSuited(draft: Draft, chance: Chance, label: string): SuitedCard {
  const card = drawMinor(draft, chance, label);
  return card.suit ? (card as SuitedCard) : drawSuited(draft, chance, label);
}

export function readDiscard(draft: Draft, chance: Chance, label: string): SuitedCard {
  const card = topDiscard(draft);
  return card?.suit ? (card as SuitedCard) : drawSuited(draft, chance, label);
}

function playerCount(records: Records): number {
  const players = charactersIn(records, activeParty(records)?.id ?? '').map(({ player }) => player);
  return new Set(players.filter(Boolean)).size || records.one(MusterPlan).players;
}

function countOf(draft: Draft, { name, count = 1 }: Creatures, chance: Chance): number {
  if (typeof count === 'number') return count;
  if (count === 'players') return playerCount(draft);
  const { suit, value } = readDiscard(draft, chance, name);
  return count === 'suit' ? SUITS.indexOf(suit) + 1 : value;
}

function drawLoot(draft: Draft, kind: Loot, chance: Chance): TableResult {
  const table = LOOT_TABLES[kind];
  const total = MINOR_ARCANA.indexOf(drawSuited(draft, chance, kind));
  return {
    key: '',
    title: kind,
    link: { table: table.id },
    total,
    text: rowFor(table, total).text,
    children: [],
  };
}

/** Creatures come first, so that they read the discard as the GM saw it. */
export function addFinds(
  draft: Draft,
  { creatures, loot }: RealmRoom,
  place: Pick<RoomFind, 'dungeon' | 'room' | 'card'>,
  chance: Chance,
): RoomFind[] {
  const finds: RoomFind[] = [];
  if (creatures?.count)
    finds.push(
      draft.add(RoomFind, { ...place, name: creatures.name, count: countOf(draft, creatures, chance) }),
    );
  for (let drawn = 0; loot && drawn < loot.count; drawn++)
    finds.push(draft.add(RoomFind, { ...place, name: loot.kind, line: drawLoot(draft, loot.kind, chance) }));
  return finds;
}

export function cardsOf({ card, overlay }: Room): number[] {
  return [card, overlay].filter((each) => each !== undefined);
}

/** Leaves out the finds of a card that is no longer on the room. */
export function findsIn(records: Records, room: Room): RoomFind[] {
  return records.where(RoomFind, 'room', room.id).filter(({ card }) => !card || cardsOf(room).includes(card));
}

export function stockRoom(draft: Draft, room: Room, chance: Chance): RoomFind[] {
  const realm = realmOf(draft, draft.get(Dungeon, room.dungeon));
  return cardsOf(room).flatMap((card) =>
    findsIn(draft, room).some((find) => find.card === card)
      ? []
      : addFinds(draft, roomIn(realm, { card }), { dungeon: room.dungeon, room: room.id, card }, chance),
  );
}

export const stockDungeon: Action<string> = (draft, id, chance) => {
  const stocked = draft
    .where(Room, 'dungeon', id)
    .filter((room) => stockRoom(draft, room, chance).length > 0);
  if (stocked.length === 0) refuse('No room is left to stock.');
  return { text: `Stocked ${counted(stocked.length, 'room')}` };
};

export const reviseLoot: Action<{ id: string; revision: Revision }> = (draft, { id, revision }, chance) => {
  const { name, line: old = refuse('Only loot can be drawn again.') } = draft.get(RoomFind, id);
  const line =
    revision.how === 'roll'
      ? drawLoot(draft, name as Loot, chance)
      : new Roller(LOOT_REGISTRY, chance).revise(old, [], revision);
  draft.update(RoomFind, id, { line });
  return { text: `${name}: ${textOf(line)}` };
};
