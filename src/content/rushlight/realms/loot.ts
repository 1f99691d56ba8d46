import { evenRows, registryOf, SUITS, type Suit, type Table, type TableRegistry } from '../../../engine';
import type { Loot } from '../../undercroft/realms/realm';

/** Rows follow the Minor Arcana, suit by suit from Ace to King. Each entry serves two values. */
function byCard(id: string, title: string, suits: Record<Suit, string[]>): Table {
  return {
    id: `house/loot/${id}`,
    title,
    dice: '1d56',
    book: 'house',
    page: title,
    rows: evenRows(
      SUITS.flatMap((suit) => suits[suit]),
      2,
    ),
  };
}

export const LOOT_TABLES: Record<Loot, Table> = {
  Treasure: byCard('treasure', 'Treasure', {
    Swords: ['A silver stiletto in a garter (30 gold)', 'Six arrows fletched with angel down (60 gold)', 'A buckler that rings before an ambush', 'Gilt parade mail, one neat hole (120 gold)', 'A glass saber that cuts only ghosts', 'A spear that walks home by dawn', 'A headsman’s sword that hums at lies'],
    Pentacles: ['A rope of square coins (30 gold)', 'A jaw of golden teeth (50 gold)', 'A bishop’s ring, with finger (75 gold)', 'A garrison’s sealed pay chest (100 gold)', 'Black pearls, always wet (140 gold)', 'An opal that blinks (180 gold)', 'The crown of a drowned duchy (250 gold)'],
    Cups: ['A cask of comet-year brandy (30 gold)', 'Saffron in a lead box (50 gold)', 'A bolt of moth-silk (75 gold)', 'A flask of one night’s perfect sleep', 'A jade tea set for five (130 gold)', 'A horn cup that cracks at poison', 'A chalice that mends one wound each new moon'],
    Wands: ['Chalk whose marks only you can see', 'A candle that burns under water', 'A rope that unties itself when thanked', 'A mirror showing this room an hour ago', 'A bell that swallows a minute of noise', 'A key that fits any lock, once', 'A staff holding three thunderbolts'],
  }),
  Book: byCard('books', 'Books', {
    Swords: ['A drill manual, stabbed (2 gold)', 'Fifty Insults and Their Duels (5 gold)', 'A sapper’s notes on weak walls (10 gold)', 'A siege diary with rat recipes (15 gold)', 'Where to Hit It: a bestiary (30 gold)', 'A fencing master’s last lesson (50 gold)', 'An assassin’s appointments, one still to come'],
    Pentacles: ['A laundry list in cipher (2 gold)', 'An almanac for a cancelled year (5 gold)', 'A forger’s album of seals (15 gold)', 'A guild’s second set of accounts (25 gold)', 'A lapidary, with samples (40 gold)', 'A will that disinherits a magistrate', 'The deed to a house in the City'],
    Cups: ['Tavern songs, sticky (2 gold)', 'Love letters, all returned (5 gold)', 'A cookbook of cave fungi (10 gold)', 'A banned romance, illustrated (20 gold)', 'A midwife’s herbal (35 gold)', 'A saint’s unflattering confessions (60 gold)', 'A diary of your own dreams, in a stranger’s hand'],
    Wands: [
      'An apprentice’s punishment lines (2 gold)',
      'A primer of imp grammar (8 gold)',
      'Star charts for an underground sky (15 gold)',
      'Failed Potions, volume nine (25 gold)',
      'A directory of spirits and their bribes (45 gold)',
      'A grimoire with one spell left unburnt',
      'A blank book that answers one written question',
    ],
  }),
  'Small Change': byCard('small-change', 'Small Change', {
    Swords: ['A worn whetstone (1 gold)', 'Three iron spikes (2 gold)', 'A bone-handled razor (3 gold)', 'One silver spur (5 gold)', 'A medal for a lost battle (7 gold)', 'Lockpicks in a sock (10 gold)', 'A garnet pommel (14 gold)'],
    Pentacles: ['Coppers stuck in wax (1 gold)', 'Brass gaming tokens (2 gold)', 'A purse of clipped silver (4 gold)', 'Two coins from a corpse’s eyes (6 gold)', 'A lone earring (8 gold)', 'A tightly sewn money belt (12 gold)', 'A signet with the crest filed off (15 gold)'],
    Cups: ['A dented tankard (1 gold)', 'A jar of pickled plums (2 gold)', 'A pouch of pipeweed (3 gold)', 'Four christening spoons (5 gold)', 'A hip flask, half full (7 gold)', 'A vial of violet scent (10 gold)', 'An enamel snuffbox (14 gold)'],
    Wands: ['A fistful of candle ends (1 gold)', 'A tinderbox shaped like a frog (2 gold)', 'A bundle of incense (3 gold)', 'A phoenix quill, probably goose (5 gold)', 'A cracked scrying lens (7 gold)', 'A pocket sundial that works indoors (11 gold)', 'A fly in amber, still buzzing (15 gold)'],
  }),
};

export const LOOT_REGISTRY: TableRegistry = registryOf(Object.values(LOOT_TABLES));
