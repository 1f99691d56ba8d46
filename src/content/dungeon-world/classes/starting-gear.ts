/** Something in the catalogue, unless it has a `weight` of its own. */
export interface StartingItem {
  name: string;
  /** Its name in the catalogue, if that is another. */
  entry?: string;
  quantity?: number;
  weight?: number;
  tags?: readonly string[];
}

export interface Bundle {
  items: readonly StartingItem[];
  coins?: number;
}

export interface GearChoice {
  label: string;
  picks: number;
  options: readonly Bundle[];
}

export interface StartingGear {
  given: Bundle;
  choices: readonly GearChoice[];
}

const bundle = (...items: (string | StartingItem)[]): Bundle => ({ items: items.map((item) => (typeof item === 'string' ? { name: item } : item)) });
const coins = (amount: number): Bundle => ({ items: [], coins: amount });
const oneOf = (label: string, ...options: Bundle[]): GearChoice => ({ label, picks: 1, options });
const own = (name: string, weight = 0, ...tags: string[]): StartingItem => ({ name, weight, tags });
const some = (quantity: number, name: string): StartingItem => ({ name, quantity });

const RATIONS = 'Dungeon Rations';
const KIT = 'Adventuring Gear';
const POTION = 'Healing Potion';
const ARROWS = 'Bundle of Arrows';
const POULTICES = 'Poultices and Herbs';
const PIPELEAF = 'Halfling Pipeleaf';
const LEATHER: StartingItem = { name: 'Leather Armor', entry: 'Leather' };
// The playbooks give scale armor without the catalogue's clumsy tag.
const SCALE = own('Scale Armor', 3, '2 armor', 'worn');

export const STARTING_GEAR: Readonly<Record<string, StartingGear>> = {
  bard: {
    given: bundle(RATIONS),
    choices: [
      oneOf('Instrument', ...['Father’s mended mandolin', 'Fine lute, a noble’s gift', 'Pipes of your first courtship', 'Stolen horn', 'Unplayed fiddle', 'Songbook in a lost language'].map((name) => bundle(own(name)))),
      oneOf('Clothing', bundle(LEATHER), bundle(own('Ostentatious Clothes'))),
      oneOf('Armament', bundle(own('Dueling Rapier', 2, 'close', 'precise')), bundle(own('Worn Bow', 2, 'near'), ARROWS, 'Short Sword')),
      oneOf('Supplies', bundle(KIT), bundle('Bandages'), bundle(PIPELEAF), coins(3)),
    ],
  },
  cleric: {
    given: bundle(RATIONS, own('Holy Symbol')),
    choices: [oneOf('Defenses', bundle('Chainmail'), bundle('Shield')), oneOf('Armament', bundle('Warhammer'), bundle('Mace'), bundle('Staff', 'Bandages')), oneOf('Supplies', bundle(KIT, RATIONS), bundle(POTION))],
  },
  druid: {
    given: bundle(own('Token of your land')),
    choices: [
      oneOf('Defenses', bundle(own('Hide Armor', 1, '1 armor', 'worn')), bundle(own('Wooden Shield', 1, '+1 armor'))),
      oneOf('Armament', bundle(own('Shillelagh', 2, 'close')), bundle('Staff'), bundle(own('Spear', 1, 'close', 'thrown', 'near'))),
      oneOf('Supplies', bundle(KIT), bundle(POULTICES), bundle(PIPELEAF), bundle(some(3, 'Antitoxin'))),
    ],
  },
  fighter: {
    given: bundle(RATIONS),
    choices: [oneOf('Defenses', bundle('Chainmail', KIT), bundle(SCALE)), { label: 'Supplies', picks: 2, options: [bundle(some(2, POTION)), bundle('Shield'), bundle('Antitoxin', RATIONS, POULTICES), coins(22)] }],
  },
  paladin: {
    given: bundle(RATIONS, SCALE, own('Mark of Faith')),
    choices: [oneOf('Weapon', bundle('Halberd'), bundle(own('Long Sword', 1, 'close', '+1 damage'), 'Shield')), oneOf('Supplies', bundle(KIT), bundle(RATIONS, POTION))],
  },
  ranger: {
    given: bundle(RATIONS, LEATHER, ARROWS),
    choices: [oneOf('Armament', bundle('Hunter’s Bow', 'Short Sword'), bundle('Hunter’s Bow', own('Spear', 1, 'reach'))), oneOf('Supplies', bundle(KIT, RATIONS), bundle(KIT, ARROWS))],
  },
  thief: {
    given: { ...bundle(RATIONS, LEATHER), coins: 10 },
    choices: [oneOf('Arms', bundle('Dagger', 'Short Sword'), bundle('Rapier')), oneOf('Ranged weapon', bundle(some(3, 'Throwing Dagger')), bundle('Ragged Bow', ARROWS)), oneOf('Supplies', bundle(KIT), bundle(POTION))],
  },
  wizard: {
    given: bundle(own('Spellbook', 1), RATIONS),
    choices: [oneOf('Defenses', bundle(LEATHER), bundle('Bag of Books', some(3, POTION))), oneOf('Weapon', bundle('Dagger'), bundle('Staff')), oneOf('Supplies', bundle(POTION), bundle(some(3, 'Antitoxin')))],
  },
};
