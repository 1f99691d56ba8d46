import { activeParty, Character, VillagerOrigin } from '../../../characters';
import { type Action, Campaign, type Draft, grouped, type Outcome, refuse } from '../../../engine';
import { DeviceOwner } from '../../../tools';
import { Link } from '../records';
import { checkSide, GM, type OpenLedger, openLedger, PLAYER, playersIn, saveLedger } from './ledger';
import { type Parcel, ROW_LIMIT, type Row } from './parcel';
import { foodOf, mapsOf } from './player-view';
import { isPortrait } from './synced-kinds';

export interface Sending {
  /** The store's `FORMAT`. */
  format: number;
  portraits?: boolean;
}
export type Sent = Outcome & { parcel: Parcel };

function wrap(draft: Draft, book: OpenLedger, { format, portraits }: Sending, rest: Partial<Parcel>): Parcel {
  const rows: Row[] = [];
  for (const { sort, key, values, marks, agreed } of book.pages.values()) {
    if (values[0] ? portraits || !isPortrait(sort) : !agreed) {
      const length = values[0] ? undefined : 1;
      rows.push([sort, key, values.slice(0, length), marks.slice(0, length)]);
    }
  }
  if (rows.length > ROW_LIMIT)
    refuse(`A parcel holds at most ${grouped(ROW_LIMIT)} characters, items and moves.`);
  saveLedger(draft, book);
  const { home, heard } = book.link;
  return JSON.parse(JSON.stringify({ format, from: home, stamp: book.now, heard, ...rest, rows }));
}

/** From the GM to one player. */
export const handOver: Action<Sending & { player: string; maps?: boolean }, Sent> = (draft, input) => {
  const { player, maps } = input;
  checkSide(draft, GM);
  const theirs = draft.where(Character, 'player', player);
  if (!player || theirs.length + draft.where(Link, 'player', player).length === 0) {
    refuse(`${player || 'That player'} has no characters to hand over.`);
  }
  const active = activeParty(draft)?.id;
  const { name, luck, boons, banes } = draft.one(Campaign);
  const parcel = wrap(draft, openLedger(draft, player), input, {
    hand: 'over',
    player,
    campaign: { name, luck, boons, banes },
    food: foodOf(draft, (theirs.find(({ party }) => party === active) ?? theirs.at(-1))?.party ?? active),
    maps: maps ? mapsOf(draft) : undefined,
  });
  return { text: `Handed over to ${player}`, parcel };
};

/** From a player to the GM. */
export const handIn: Action<Sending, Sent> = (draft, input) => {
  checkSide(draft, PLAYER);
  const seat = draft.one(DeviceOwner);
  if (!seat.table && draft.all(Character).length === 0)
    refuse('There is no one to hand in. Muster some villagers first.');
  const player =
    (seat.table ? seat.player : playersIn(draft)[0]) ||
    refuse('Put your name on a character as their player, so that the GM knows whose they are.');
  draft.set(DeviceOwner, { player });
  const book = openLedger(draft, '');
  const origins = draft
    .all(VillagerOrigin)
    .filter(({ character }) => book.held.has(character) && !book.pages.get(character)?.agreed)
    .map(({ character, batch, occupation, items, bond, named, worded }) => ({
      character,
      batch,
      occupation,
      items,
      bond,
      named,
      worded,
    }));
  return {
    text: 'Handed in to the GM',
    parcel: wrap(draft, book, input, { hand: 'in', player, to: seat.table, origins }),
  };
};
