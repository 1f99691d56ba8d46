import type { IconName } from '../../../engine/icon-name';
import type { Race } from '../../../engine/races';
import { type Row, row, type Table } from '../../../engine/tables/table';
import { CANTRIP, CHAPMAN_WARES, CROP, HALFLING_CROP, INSTRUMENT, PEDDLER_WARES, TRAPS } from './gear';
import { coins, type Kit, kitRow, oneOf, type Part, several, supply, thing } from './kit';

export interface Trade extends Kit {
  name: string;
  race: Race;
  icon: IconName;
}

function trade(span: number | [number, number], name: string, icon: IconName, parts: Part[], race: Race = 'human'): Row<Trade> {
  const { text, rolls } = kitRow(parts);
  return row(span, `${name}: ${text}`, { rolls, effect: { name, race, icon, parts } });
}

const knife = thing('knife', 0, 'hand');
const club = thing('club', 2, 'close');
const staff = thing('staff', 1, 'close', 'two-handed');
const longStaff = thing('staff', 1, 'close', 'reach');
const hammer = thing('hammer', 1, 'close');
const handaxe = thing('handaxe', 1, 'close');
const shortbow = thing('shortbow', 1, 'near', 'far');
const shortsword = thing('shortsword', 1, 'close');
const shovel = thing('shovel', 2, 'close', 'awkward');
const pick = thing('pick', 2, 'close', '+1 damage');
const pitchfork = thing('pitchfork', 1, 'close', 'reach');
const crook = thing('crook', 1, 'reach', 'awkward');
const net = thing('fishing net', 0, 'reach', 'thrown');
const sack = thing('burlap sack', 0);
const bag = thing('shoulder bag', 0);
const flour = thing('sack of flour', 2);
const symbol = thing('holy symbol', 0);
const arrows = supply('arrows', '1d4', 'ammo', 1);
const ingots = several('1d4', 'iron ingot', 'iron ingots', 1, 'each');
const light = [thing('lantern', 0), thing('flask of oil', 0), thing('flint & steel', 0)];
const cantrip: Part = { is: 'cantrip', text: 'the cantrip {}', roll: { table: CANTRIP.id } };

export const OCCUPATION: Table<Trade> = {
  id: 'funnel/occupation',
  title: 'Occupation',
  dice: '1d100',
  book: 'funnel',
  page: 8,
  rows: [
    trade(1, 'Alewife', 'gi:beer-stein', [thing('rolling pin', 1, 'close', 'awkward'), supply('cask of ale', 2, 'rations', 2)]),
    trade(2, 'Apiarist', 'gi:beehive', [longStaff, several('1d4', 'clay jar of honey', 'clay jars of honey', 1, 'each')]),
    trade(3, 'Apothecary', 'gi:pestle-mortar', [thing('sickle', 1, 'close', 'messy'), thing('mortar & pestle', 0)]),
    trade(4, 'Baker', 'gi:bread', [thing('baking paddle', 1, 'reach', 'awkward'), flour]),
    trade(5, 'Bard', 'gi:banjo', [knife, oneOf(INSTRUMENT)]),
    trade(6, 'Basketmaker', 'gi:basket', [knife, thing('sturdy basket', 1)]),
    trade(7, 'Beggar', 'gi:receive-money', [thing('begging bowl', 0), coins('1d4')]),
    trade(8, 'Blacksmith', 'gi:anvil', [hammer, sack, ingots]),
    trade(9, 'Boatwright', 'gi:sailboat', [handaxe, several('2d4', 'plank of wood', 'planks of wood', 1, 'each')]),
    trade(10, 'Bowyer', 'gi:pocket-bow', [shortbow, supply('arrows', 1, 'ammo', 1), several('1d4', 'set of staves & sinews', 'sets of staves & sinews', 1, 'each')]),
    trade(11, 'Bricklayer', 'gi:trowel', [thing('trowel', 1, 'close', 'awkward'), thing('hod', 1), several('2d4', 'brick', 'bricks', 1, 'each')]),
    trade(12, 'Burglar', 'gi:crowbar', [thing('prybar', 1, 'close', 'awkward'), sack]),
    trade(13, 'Butcher', 'gi:meat-cleaver', [thing('cleaver', 1, 'hand', 'messy'), supply('side of salted beef', 4, 'rations', 2)]),
    trade(14, 'Carpenter', 'gi:hand-saw', [handaxe, thing('hand saw', 1)]),
    trade(15, 'Cartwright', 'gi:cartwheel', [handaxe, thing('pushcart', 0)]),
    trade(16, 'Catchpole', 'gi:two-coins', [club, bag, coins('2d6')]),
    trade(17, 'Chandler', 'gi:candles', [staff, several('2d4', 'candle', 'candles', 0, 'lot')]),
    trade(18, 'Chapman', 'gi:knapsack', [staff, thing('rucksack', 0), oneOf(CHAPMAN_WARES)]),
    trade(19, 'Cheesemaker', 'gi:cheese-wedge', [staff, sack, supply('wheel of cheese', 4, 'rations', 2)]),
    trade(20, 'Cobbler', 'gi:leather-boot', [thing('tack hammer', 0, 'hand'), several('1d4', 'pair of shoes or boots', 'pairs of shoes or boots', 1, 'each')]),
    trade(21, 'Constable', 'gi:manacles', [shortsword, thing('iron cuffs with key', 1)]),
    trade(22, 'Courier', 'gi:envelope', [knife, thing('leather satchel', 0), thing('important letter', 0)]),
    trade(23, 'Crier', 'gi:ringing-bell', [knife, thing('plumed hat', 0, 'worn')]),
    trade([24, 27], 'Crofter', 'gi:pitchfork', [pitchfork, oneOf(CROP)]),
    trade(28, 'Ditch digger', 'gi:spade', [shovel]),
    trade(29, 'Dung carter', 'gi:wheelbarrow', [shovel, thing('pushcart full of dung', 0)]),
    trade(30, 'Dwarf miner', 'gi:war-pick', [pick, supply('adventuring gear', '1d4', 'uses', 1)], 'dwarf'),
    trade(31, 'Dwarf smith', 'gi:anvil', [hammer, sack, ingots], 'dwarf'),
    trade(32, 'Dwarf mason', 'gi:stone-crafting', [hammer, thing('chisel', 1, 'hand', 'awkward')], 'dwarf'),
    trade(33, 'Dwarf trapper', 'gi:wolf-trap', [knife, sack, several('1d4', 'mole trap', 'mole traps', 1, 'each')], 'dwarf'),
    trade(34, 'Elf hunter', 'gi:bow-arrow', [shortbow, arrows], 'elf'),
    trade(35, 'Elf troubadour', 'gi:lyre', [knife, thing('elven lyre', 1)], 'elf'),
    trade(36, 'Elf wanderer', 'gi:hood', [longStaff, thing('hooded cloak', 0, 'worn')], 'elf'),
    trade(37, 'Elf weaver', 'gi:rolled-cloth', [knife, thing('bolt of silk', 2)], 'elf'),
    trade(38, 'Executioner', 'gi:executioner-hood', [thing('executioner’s axe', 2, 'close', 'two-handed', 'messy', '+1 damage'), thing('black hood', 0, 'worn')]),
    trade(39, 'Falconer', 'gi:eagle-head', [knife, thing('leather gauntlet', 0), thing('falcon', 0)]),
    trade(40, 'Ferry pilot', 'gi:raft', [club, thing('10-foot pole', 0)]),
    trade([41, 43], 'Fisherperson', 'gi:fishing-pole', [knife, net]),
    trade(44, 'Fletcher', 'gi:quiver', [shortbow, arrows]),
    trade(45, 'Footpad', 'gi:robber', [thing('sap', 0, 'hand', 'stun damage'), sack]),
    trade(46, 'Forager', 'gi:mushrooms', [thing('sickle', 1, 'hand', 'messy'), sack, supply('mushrooms', '1d4', 'rations', 1)]),
    trade(47, 'Forester', 'gi:pine-tree', [shortbow, arrows]),
    trade([48, 50], 'Goatherd', 'gi:goat', [crook, several('1d4', 'goat', 'goats', 0, 'lot')]),
    trade(51, 'Gravedigger', 'gi:tombstone', [shovel]),
    trade(52, 'Halfling brewer', 'gi:barrel', [staff, supply('cask of beer', 2, 'rations', 2)], 'halfling'),
    trade(53, 'Halfling cook', 'gi:cooking-pot', [thing('cleaver', 1, 'hand', '+1 damage'), supply('meat pies', '1d4', 'rations', 1)], 'halfling'),
    trade(54, 'Halfling crofter', 'gi:pitchfork', [pitchfork, oneOf(HALFLING_CROP)], 'halfling'),
    trade(55, 'Halfling gardener', 'gi:watering-can', [thing('spade', 0, 'hand', 'awkward'), thing('wheelbarrow', 0)], 'halfling'),
    trade(56, 'Healer', 'gi:bandage-roll', [staff, bag, supply('bandages', '1d4', 'uses', 0, 'slow')]),
    trade(57, 'Hedge wizard', 'gi:pointy-hat', [staff, thing('belt pouch', 0), cantrip]),
    trade(58, 'Herald', 'gi:trumpet-flag', [shortsword, thing('trumpet', 1)]),
    trade(59, 'Herbalist', 'gi:herbs-bundle', [staff, thing('pouch', 0), supply('poultices & herbs', '1d4', 'uses', 0, 'slow')]),
    trade([60, 62], 'Hunter', 'gi:bow-arrow', [shortbow, arrows]),
    trade(63, 'Innkeeper', 'gi:tavern-sign', [club, supply('provisions', '2d4', 'rations', 2)]),
    trade(64, 'Lantern maker', 'gi:old-lantern', [hammer, ...light]),
    trade(65, 'Laundress', 'gi:clothesline', [thing('canvas sack', 0), thing('cake of soap', 0)]),
    trade(66, 'Miller', 'gi:windmill', [club, flour]),
    trade(67, 'Miner', 'gi:war-pick', [pick, ...light]),
    trade(68, 'Monk', 'gi:monk-face', [staff, symbol]),
    trade(69, 'Netmaker', 'gi:fishing-net', [knife, net, thing('50 feet of rope', 2)]),
    trade(70, 'Noble', 'gi:crown', [thing('longsword', 1, 'close', '+1 damage'), thing('signet ring', 0, 'worth 10 coins')]),
    trade(71, 'Oxherd', 'gi:bull', [thing('whip', 1, 'reach'), thing('ox', 0)]),
    trade(72, 'Peddler', 'gi:knapsack', [knife, thing('rucksack', 0, 'worn'), oneOf(PEDDLER_WARES)]),
    trade(73, 'Pilgrim', 'gi:prayer-beads', [staff, symbol]),
    trade(74, 'Potter', 'gi:painted-pottery', [club, sack, thing('5 lbs. of clay', 2)]),
    trade(75, 'Prostitute', 'gi:perfume-bottle', [knife, thing('flask of perfume', 0)]),
    trade(76, 'Rat catcher', 'gi:rat', [club, sack, several('2d4', 'dead rat', 'dead rats', 1, 'lot')]),
    trade(77, 'Ropemaker', 'gi:rope-coil', [club, thing('100 feet of rope', 2)]),
    trade(78, 'Scout', 'gi:spyglass', [knife, thing('cloak', 0, 'worn')]),
    trade(79, 'Scribe', 'gi:quill-ink', [several('2d4', 'piece of parchment', 'pieces of parchment', 0, 'lot'), thing('quill & bottle of ink', 0)]),
    trade([80, 82], 'Shepherd', 'gi:sheep', [crook, several('1d4', 'sheep', 'sheep', 0, 'lot')]),
    trade(83, 'Soothsayer', 'gi:crystal-ball', []),
    trade([84, 86], 'Swineherd', 'gi:pig', [crook, several('1d4', 'swine', 'swine', 0, 'lot')]),
    trade(87, 'Tanner', 'gi:animal-hide', [knife, several('2d4', 'animal hide', 'animal hides', 2, 'lot')]),
    trade(88, 'Thatcher', 'gi:hut', [handaxe, several('1d4', 'sheaf of straw', 'sheaves of straw', 1, 'each')]),
    trade(89, 'Tinker', 'gi:tinker', [thing('tinker’s tools', 0)]),
    trade([90, 92], 'Trapper', 'gi:wolf-trap', [knife, oneOf(TRAPS)]),
    trade(93, 'Undertaker', 'gi:coffin', [symbol, thing('coffin', 4)]),
    trade([94, 96], 'Watchman', 'gi:watchtower', [thing('spear', 1, 'reach', 'thrown', 'near'), thing('helmet', 0, 'worn'), ...light, thing('horn', 0)]),
    trade(97, 'Weaver', 'gi:rolled-cloth', [several('1d4', 'bolt of fabric', 'bolts of fabric', 1, 'each')]),
    trade([98, 100], 'Woodsman', 'gi:axe-in-stump', [handaxe, several('2d4', 'stick of firewood', 'sticks of firewood', 1, 'each')]),
  ],
};
