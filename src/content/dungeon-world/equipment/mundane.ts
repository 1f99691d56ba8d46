import type { GearEntry, GearGroup } from './entry';

type Row = [names: string, coins: number | undefined, more?: Partial<GearEntry>];

/** Names that share a row are parted by "|". */
function group(name: GearGroup, shared: Partial<GearEntry>, rows: readonly Row[]): GearEntry[] {
  return rows.flatMap(([names, coins, more]) => names.split('|').map((each) => ({ name: each, group: name, coins, weight: 0, tags: [], ...shared, ...more })));
}

const necessity = { prosperity: 1 } as const;
const luxury = { prosperity: 3 } as const;
const haggled = { lessCharisma: true } as const;
const wood = { keywords: ['wood', 'timber', 'lumber', 'bowyer', 'fletcher'] };
const food = { unit: 'rations', tags: ['ration'], weight: 1, keywords: ['food', 'supplies', 'grain', 'crops'] } as const;
const medicine = { keywords: ['medicine', 'herb', 'alchemy'] };
const carrier = (load: number, rationsADay = 0): Partial<GearEntry> => ({ gives: 'carrier', load, rationsADay });

export const DUNGEON_RATIONS: GearEntry & { uses: number } = { name: 'Dungeon Rations', group: 'Dungeon gear', coins: 3, ...food, uses: 5, ...necessity };

export const MUNDANE_GEAR: readonly GearEntry[] = [
  ...group('Weapons', { keywords: ['arms', 'iron', 'steel', 'smith', 'smithing', 'blacksmith'] }, [
    ['Ragged Bow', 15, { weight: 2, tags: ['near'], ...wood }],
    ['Fine Bow', 60, { weight: 2, tags: ['near', 'far'], ...wood }],
    ['Hunter’s Bow', 100, { weight: 1, tags: ['near', 'far'], ...wood, ...luxury }],
    ['Crossbow', 35, { weight: 3, tags: ['near', '+1 damage', 'reload'], ...wood }],
    ['Bundle of Arrows', 1, { weight: 1, unit: 'ammo', uses: 3, ...wood }],
    ['Elven Arrows', 20, { weight: 1, unit: 'ammo', uses: 4, ...wood, ...luxury }],
    ['Club|Shillelagh', 1, { weight: 2, tags: ['close'], ...wood, ...necessity }],
    ['Staff', 1, { weight: 1, tags: ['close', 'two-handed'], ...wood, ...necessity }],
    ['Dagger|Shiv|Knife', 2, { weight: 1, tags: ['hand'] }],
    ['Throwing Dagger', 1, { tags: ['thrown', 'near'] }],
    ['Short Sword|Axe|Warhammer|Mace', 8, { weight: 1, tags: ['close'] }],
    ['Spear', 5, { weight: 1, tags: ['reach', 'thrown', 'near'] }],
    ['Long Sword|Battle Axe|Flail', 15, { weight: 2, tags: ['close', '+1 damage'] }],
    ['Halberd', 9, { weight: 2, tags: ['reach', '+1 damage', 'two-handed'] }],
    ['Rapier', 25, { weight: 1, tags: ['close', 'precise'] }],
    ['Dueling Rapier', 50, { weight: 2, tags: ['close', '1 piercing', 'precise'], ...luxury }],
  ]),
  ...group('Armor', { keywords: ['armour', 'iron', 'steel', 'smith', 'smithing', 'blacksmith'] }, [
    ['Leather', 10, { weight: 1, tags: ['1 armor', 'worn'], keywords: ['armour', 'hide'] }],
    ['Chainmail', 10, { weight: 1, tags: ['1 armor', 'worn'] }],
    ['Scale Mail', 50, { weight: 3, tags: ['2 armor', 'worn', 'clumsy'] }],
    ['Plate', 350, { weight: 4, tags: ['3 armor', 'worn', 'clumsy'], ...luxury }],
    ['Shield', 15, { weight: 2, tags: ['+1 armor'] }],
  ]),
  ...group('Dungeon gear', {}, [
    ['Adventuring Gear', 20, { weight: 1, unit: 'uses', uses: 5, keywords: ['supplies', 'tool'], text: 'Rope, chalk, spikes and the like. Spend a use to have just the ordinary thing that you need.' }],
    ['Bandages', 5, { unit: 'uses', uses: 3, tags: ['slow'], ...medicine, ...necessity, effects: [{ does: 'heal', by: 4, target: 'other' }], text: 'A use and a few minutes heal someone else of 4 damage.' }],
    ['Poultices and Herbs', 10, { weight: 1, unit: 'uses', uses: 2, tags: ['slow'], ...medicine, effects: [{ does: 'heal', by: 7, target: 'one' }], text: 'A use, applied with care, heals someone of 7 damage.' }],
    [
      'Healing Potion',
      50,
      {
        ...medicine,
        effects: [
          { does: 'heal', by: 10 },
          { does: 'set-debility', cure: true },
        ],
        text: 'Drink it all to heal 10 damage or to lose one debility.',
      },
    ],
    ['Keg of Dwarven Stout', 10, { weight: 4, keywords: ['ale', 'beer', 'brewing'], ...luxury, spends: 1, modifiers: [{ by: 1, moves: ['dw/carouse'], when: 'Open it for everyone' }], text: 'Shared with all comers, it gives +1 to Carouse. Drunk alone, it leaves you reeling.' }],
    ['Bag of Books', 10, { weight: 2, unit: 'uses', uses: 5, spends: 1, modifiers: [{ by: 1, moves: ['dw/spout-lore'], when: 'It has the right book: spend a use' }], text: 'If it holds a book on the subject, spend a use for +1 to Spout Lore.' }],
    ['Antitoxin', 10, { ...medicine, effects: [{ does: 'cure-poison' }], text: 'Drinking it cures you of one poison.' }],
    [DUNGEON_RATIONS.name, DUNGEON_RATIONS.coins, DUNGEON_RATIONS],
    ['Personal Feast', 10, { ...food, uses: 1 }],
    ['Dwarven Hardtack', 3, { ...food, uses: 7, tags: ['requires dwarf', 'ration'], ...luxury }],
    ['Elven Bread', 10, { ...food, uses: 7, ...luxury }],
    ['Halfling Pipeleaf', 5, { unit: 'uses', uses: 6, spends: 2, keywords: ['tobacco'], effects: [{ does: 'forward', name: 'Pipeleaf', by: 1, moves: ['dw/parley'], label: '+1 forward to Parley' }], text: 'Share 2 uses with someone for +1 forward to Parley with them.' }],
  ]),
  ...group('Poisons', { ...luxury, spends: 1 }, [
    ['Oil of Tagit', 15, { tags: ['dangerous', 'applied'], text: 'Puts the target lightly to sleep.' }],
    ['Bloodweed', 12, { tags: ['dangerous', 'touch'], text: 'The target’s damage rolls are −1d4 until it is cured.' }],
    ['Goldenroot', 20, { tags: ['dangerous', 'applied'], text: 'The target takes the next creature that it sees for a trusted ally, until shown that it is not.' }],
    ['Serpent’s Tears', 10, { tags: ['dangerous', 'touch'], text: 'Damage against the target is rolled twice, and the better roll counts.' }],
  ]),
  ...group('Services', { gives: 'nothing' }, [
    ['A week at a peasant inn', 14, { ...haggled, ...necessity }],
    ['A week at a civilized inn', 30, haggled],
    ['A week at the fanciest inn', 43, { ...haggled, ...luxury }],
    ['A week of unskilled labor', 10, necessity],
    ['A month’s army pay', 30],
    ['A blacksmith’s custom item', 50, { share: { percent: 100, of: 'the base item' } }],
    ['A night’s “companionship”', 20, haggled],
    ['An evening of song and dance', 18, haggled],
    ['A day’s escort, bandit road', 20],
    ['A day’s escort, monster road', 54],
    ['A run-of-the-mill killing', 5, { keywords: ['crime'] }],
    ['An assassination', 120, { keywords: ['crime', 'assassin'], ...luxury }],
    ['Healing from a chirurgeon', 5, { keywords: ['clergy'] }],
    ['A month’s prayers for the departed', 1, { keywords: ['clergy'], ...necessity }],
    ['Repairs to a mundane item', undefined, { share: { percent: 25, of: 'the item’s cost' } }],
  ]),
  ...group('Meals', { gives: 'nothing', keywords: food.keywords }, [
    ['A hearty meal for one', 1, necessity],
    ['A poor meal for a family', 1, necessity],
    ['A feast', 15, { text: 'The price is for each person.' }],
  ]),
  ...group('Transport', {}, [
    ['Cart and Donkey', 50, { ...carrier(20, 1), keywords: ['mule'] }],
    ['Horse', 75, carrier(10, 1)],
    ['Warhorse', 400, { ...carrier(12, 2), keywords: ['horse'], ...luxury }],
    ['Wagon', 150, carrier(40)],
    ['Barge', 50, { ...carrier(15), keywords: ['boat'] }],
    ['River boat', 150, carrier(20)],
    ['Merchant ship', 5000, { ...carrier(200), ...luxury }],
    ['War ship', 20_000, { ...carrier(100), ...luxury }],
    ['Passage on a safe route', 1, { gives: 'nothing', ...necessity }],
    ['Passage on a tough route', 10, { gives: 'nothing' }],
    ['Passage on a dangerous route', 100, { gives: 'nothing' }],
  ]),
  ...group('Land and buildings', { gives: 'stash' }, [
    ['A hovel', 20, necessity],
    ['A cottage', 500],
    ['A house', 2500],
    ['A mansion', 50_000, luxury],
    ['A keep', 75_000, luxury],
    ['A castle', 250_000, luxury],
    ['A grand castle', 1_000_000, luxury],
    ['A month’s upkeep', undefined, { gives: 'nothing', share: { percent: 1, of: 'the building’s cost' }, ...necessity }],
  ]),
  ...group('Bribes', { gives: 'nothing', ...haggled, ...necessity }, [
    ['A peasant dowry', 20],
    ['“Protection” for a small business', 100],
    ['A government bribe', 50],
    ['A compelling bribe', 80],
    ['An offer you can’t refuse', 500],
  ]),
  ...group('Gifts and finery', luxury, [
    ['A peasant gift', 1, necessity],
    ['A fine gift', 55, { prosperity: 2 }],
    ['A noble gift', 200],
    ['A ring or cameo', 75, { keywords: ['jewelry', 'gem', 'gold', 'silver'] }],
    ['Finery', 105, { keywords: ['cloth', 'silk'] }],
    ['A fine tapestry', 350, { keywords: ['cloth', 'weaving'], text: 'The price may be higher.' }],
    ['A crown fit for a king', 5000, { keywords: ['jewelry', 'gem', 'gold'] }],
  ]),
  ...group('Hoards', {}, [
    ['A goblin’s stash', 2],
    ['A lizardman’s trinkets', 5],
    ['A “priceless” sword', 80],
    ['An orc warchief’s tribute', 250],
    ['A dragon’s mound of coins and gems', 130_000],
  ]),
];
