import { type Link, type Row, range, row, type Table } from '../../../engine';

/** What a row gives to carry, besides its `coins`. Its `item` names it, where it has one. */
export interface Valuable {
  name: string;
  weight: number;
  magical?: boolean;
}

const FINDS = 'wilds/treasure/finds';
const SOURCE = { book: 'wilds', page: 43 } as const;
const ART = { table: 'wilds/item/art' };
const ANY = { table: 'wilds/item' };

const amount = (dice: string, title: string): Link => ({ dice, title, unit: ['coin', 'coins'] });

function coins(total: number, text: string, dice: string): Row<Valuable> {
  return row(total, text, { rolls: { coins: amount(dice, 'Coins') } });
}

function valuable(total: number, name: string, dice: string, weight: number, item?: Link, worth = 'worth'): Row<Valuable> {
  return row(total, `${name}${item ? ' ({item})' : ''}, ${worth} {worth}${weight ? `, ${weight} weight` : ''}`, {
    rolls: { worth: amount(dice, 'Worth'), ...(item && { item }) },
    effect: { name, weight },
  });
}

/** The book names both and gives no odds, so the even chance is ours. */
const GEM_OR_ART: Table = {
  id: 'wilds/treasure/gem-or-art',
  title: 'Gem or art',
  dice: '1d2',
  ...SOURCE,
  rows: [row(1, 'a gem'), row(2, '{art}', { rolls: { art: ART } })],
};

function gemOrArt(total: number, name: string, dice: string): Row<Valuable> {
  return { ...valuable(total, name, dice, 0, { table: GEM_OR_ART.id }), text: `${name}, gem or art ({item}), worth {worth}, 0 weight` };
}

function magic(total: number, name: string, power: string): Row<Valuable> {
  return row(total, `${name} ({item}); its magic: {power}`, {
    rolls: { item: ANY, power: { table: `wilds/details/${power}` } },
    effect: { name, weight: 0, magical: true },
  });
}

/** The treasure table, on which "roll again" rolls `dice`. */
export function findsTable(dice: string): Table<Valuable> {
  const more = (total: number, text: string, effect?: Valuable): Row<Valuable> => row(total, `${text}. {again}`, { rolls: { again: { table: FINDS, dice } }, effect });
  return {
    id: FINDS,
    title: 'Treasure',
    dice: '1d18',
    ...SOURCE,
    rows: [
      coins(1, 'A mere {coins}', '2d8'),
      row(2, 'A useful item ({item})', {
        rolls: { item: { table: 'wilds/item/utility' } },
        effect: { name: 'A useful item', weight: 0 },
      }),
      coins(3, 'A purse of {coins}', '4d10'),
      gemOrArt(4, 'A small valuable', '2d10*10'),
      magic(5, 'A minor magical trinket', 'magic-type'),
      row(6, 'A useful clue, such as a map or a note', { effect: { name: 'A useful clue', weight: 0 } }),
      coins(7, 'A bag of {coins}', '1d4*100'),
      gemOrArt(8, 'A small item of great value', '2d6*100'),
      valuable(9, 'A chest of coins and small valuables', '3d6*100', 1),
      magic(10, 'A magical item or effect', 'ability'),
      coins(11, 'Many bags, holding {coins}', '2d4*100'),
      valuable(12, 'A sign of office, such as a crown or a banner', '3d4*100', 0, undefined, 'worth at least'),
      valuable(13, 'A large art item', '4d4*100', 1, ART),
      valuable(14, 'A unique item', '5d4*100', 0, ANY, 'worth at least'),
      more(15, 'All it takes to learn a new spell', { name: 'The makings of a new spell', weight: 0 }),
      more(16, 'A portal or secret path, or the way to one'),
      more(17, 'Something tied to one of the characters', { name: 'Something personal', weight: 0 }),
      row(18, 'A hoard: {coins} and {gems}', {
        rolls: { coins: amount('1d10*1000', 'Coins'), gems: { table: GEMS.id } },
      }),
    ],
  };
}

/** Each gem is worth 2d6 × 100. */
export const GEMS: Table<Valuable> = {
  id: 'wilds/treasure/gems',
  title: 'Gems',
  dice: '1d10',
  ...SOURCE,
  rows: range(1, 10).map((tens) => valuable(tens, `${tens * 10} gems`, `${tens * 20}d6*100`, 0)),
};

export const TREASURE: Table<Valuable> = findsTable('3d6');

/** The lower of two dice is a 6 only on double 6s. */
export const UNGUARDED: Table<Valuable> = {
  id: 'wilds/treasure',
  title: 'Unguarded treasure',
  dice: 'w[2d6]',
  ...SOURCE,
  rows: [...TREASURE.rows.slice(0, 5), row(6, '{again}', { rolls: { again: { table: FINDS, dice: '3d6' } } })],
};

export const tables: readonly Table[] = [UNGUARDED, TREASURE, GEMS, GEM_OR_ART];
