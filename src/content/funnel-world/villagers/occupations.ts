import { type IconName, type Race, type Row, row, type Table } from '../../../engine';
import { CANTRIP, CHAPMAN_WARES, CROP, HALFLING_CROP, INSTRUMENT, PEDDLER_WARES, TRAPS } from './gear';
import { coins, item, type Kit, type KitPart, kitRow, oneOf, several, supply } from './kit';

export interface Occupation extends Kit {
  name: string;
  race: Race;
  icon: IconName;
}

function occupation(span: number | [number, number], name: string, icon: IconName, parts: KitPart[], race: Race = 'human'): Row<Occupation> {
  const { text, rolls } = kitRow(parts);
  return row(span, `${name}: ${text}`, { rolls, effect: { name, race, icon, parts } });
}

const knife = item('knife', 0, 'hand');
const club = item('club', 2, 'close');
const staff = item('staff', 1, 'close', 'two-handed');
const longStaff = item('staff', 1, 'close', 'reach');
const hammer = item('hammer', 1, 'close');
const handaxe = item('handaxe', 1, 'close');
const shortbow = item('shortbow', 1, 'near', 'far');
const shortsword = item('shortsword', 1, 'close');
const shovel = item('shovel', 2, 'close', 'awkward');
const pick = item('pick', 2, 'close', '+1 damage');
const pitchfork = item('pitchfork', 1, 'close', 'reach');
const crook = item('crook', 1, 'reach', 'awkward');
const net = item('fishing net', 0, 'reach', 'thrown');
const sack = item('burlap sack', 0);
const bag = item('shoulder bag', 0);
const flour = item('sack of flour', 2);
const symbol = item('holy symbol', 0);
const arrows = supply('arrows', '1d4', 'ammo', 1);
const ingots = several('1d4', 'iron ingot', 'iron ingots', 1, 'each');
const light = [item('lantern', 0), item('flask of oil', 0), item('flint & steel', 0)];
const cantrip: KitPart = { is: 'cantrip', text: 'the cantrip {}', roll: { table: CANTRIP.id } };

export const OCCUPATION: Table<Occupation> = {
  id: 'funnel/occupation',
  title: 'Occupation',
  dice: '1d100',
  book: 'funnel',
  page: 8,
  rows: [
    occupation(1, 'Alewife', 'gi:beer-stein', [item('rolling pin', 1, 'close', 'awkward'), supply('cask of ale', 2, 'rations', 2)]),
    occupation(2, 'Apiarist', 'gi:beehive', [longStaff, several('1d4', 'clay jar of honey', 'clay jars of honey', 1, 'each')]),
    occupation(3, 'Apothecary', 'gi:pestle-mortar', [item('sickle', 1, 'close', 'messy'), item('mortar & pestle', 0)]),
    occupation(4, 'Baker', 'gi:bread', [item('baking paddle', 1, 'reach', 'awkward'), flour]),
    occupation(5, 'Bard', 'gi:banjo', [knife, oneOf(INSTRUMENT)]),
    occupation(6, 'Basketmaker', 'gi:basket', [knife, item('sturdy basket', 1)]),
    occupation(7, 'Beggar', 'gi:receive-money', [item('begging bowl', 0), coins('1d4')]),
    occupation(8, 'Blacksmith', 'gi:anvil', [hammer, sack, ingots]),
    occupation(9, 'Boatwright', 'gi:sailboat', [handaxe, several('2d4', 'plank of wood', 'planks of wood', 1, 'each')]),
    occupation(10, 'Bowyer', 'gi:pocket-bow', [shortbow, supply('arrows', 1, 'ammo', 1), several('1d4', 'set of staves & sinews', 'sets of staves & sinews', 1, 'each')]),
    occupation(11, 'Bricklayer', 'gi:trowel', [item('trowel', 1, 'close', 'awkward'), item('hod', 1), several('2d4', 'brick', 'bricks', 1, 'each')]),
    occupation(12, 'Burglar', 'gi:crowbar', [item('prybar', 1, 'close', 'awkward'), sack]),
    occupation(13, 'Butcher', 'gi:meat-cleaver', [item('cleaver', 1, 'hand', 'messy'), supply('side of salted beef', 4, 'rations', 2)]),
    occupation(14, 'Carpenter', 'gi:hand-saw', [handaxe, item('hand saw', 1)]),
    occupation(15, 'Cartwright', 'gi:cartwheel', [handaxe, item('pushcart', 0)]),
    occupation(16, 'Catchpole', 'gi:two-coins', [club, bag, coins('2d6')]),
    occupation(17, 'Chandler', 'gi:candles', [staff, several('2d4', 'candle', 'candles', 0, 'lot')]),
    occupation(18, 'Chapman', 'gi:knapsack', [staff, item('rucksack', 0), oneOf(CHAPMAN_WARES)]),
    occupation(19, 'Cheesemaker', 'gi:cheese-wedge', [staff, sack, supply('wheel of cheese', 4, 'rations', 2)]),
    occupation(20, 'Cobbler', 'gi:leather-boot', [item('tack hammer', 0, 'hand'), several('1d4', 'pair of shoes or boots', 'pairs of shoes or boots', 1, 'each')]),
    occupation(21, 'Constable', 'gi:manacles', [shortsword, item('iron cuffs with key', 1)]),
    occupation(22, 'Courier', 'gi:envelope', [knife, item('leather satchel', 0), item('important letter', 0)]),
    occupation(23, 'Crier', 'gi:ringing-bell', [knife, item('plumed hat', 0, 'worn')]),
    occupation([24, 27], 'Crofter', 'gi:pitchfork', [pitchfork, oneOf(CROP)]),
    occupation(28, 'Ditch digger', 'gi:spade', [shovel]),
    occupation(29, 'Dung carter', 'gi:wheelbarrow', [shovel, item('pushcart full of dung', 0)]),
    occupation(30, 'Dwarf miner', 'gi:war-pick', [pick, supply('adventuring gear', '1d4', 'uses', 1)], 'dwarf'),
    occupation(31, 'Dwarf smith', 'gi:anvil', [hammer, sack, ingots], 'dwarf'),
    occupation(32, 'Dwarf mason', 'gi:stone-crafting', [hammer, item('chisel', 1, 'hand', 'awkward')], 'dwarf'),
    occupation(33, 'Dwarf trapper', 'gi:wolf-trap', [knife, sack, several('1d4', 'mole trap', 'mole traps', 1, 'each')], 'dwarf'),
    occupation(34, 'Elf hunter', 'gi:bow-arrow', [shortbow, arrows], 'elf'),
    occupation(35, 'Elf troubadour', 'gi:lyre', [knife, item('elven lyre', 1)], 'elf'),
    occupation(36, 'Elf wanderer', 'gi:hood', [longStaff, item('hooded cloak', 0, 'worn')], 'elf'),
    occupation(37, 'Elf weaver', 'gi:rolled-cloth', [knife, item('bolt of silk', 2)], 'elf'),
    occupation(38, 'Executioner', 'gi:executioner-hood', [item('executioner’s axe', 2, 'close', 'two-handed', 'messy', '+1 damage'), item('black hood', 0, 'worn')]),
    occupation(39, 'Falconer', 'gi:eagle-head', [knife, item('leather gauntlet', 0), item('falcon', 0)]),
    occupation(40, 'Ferry pilot', 'gi:raft', [club, item('10-foot pole', 0)]),
    occupation([41, 43], 'Fisherperson', 'gi:fishing-pole', [knife, net]),
    occupation(44, 'Fletcher', 'gi:quiver', [shortbow, arrows]),
    occupation(45, 'Footpad', 'gi:robber', [item('sap', 0, 'hand', 'stun damage'), sack]),
    occupation(46, 'Forager', 'gi:mushrooms', [item('sickle', 1, 'hand', 'messy'), sack, supply('mushrooms', '1d4', 'rations', 1)]),
    occupation(47, 'Forester', 'gi:pine-tree', [shortbow, arrows]),
    occupation([48, 50], 'Goatherd', 'gi:goat', [crook, several('1d4', 'goat', 'goats', 0, 'lot')]),
    occupation(51, 'Gravedigger', 'gi:tombstone', [shovel]),
    occupation(52, 'Halfling brewer', 'gi:barrel', [staff, supply('cask of beer', 2, 'rations', 2)], 'halfling'),
    occupation(53, 'Halfling cook', 'gi:cooking-pot', [item('cleaver', 1, 'hand', '+1 damage'), supply('meat pies', '1d4', 'rations', 1)], 'halfling'),
    occupation(54, 'Halfling crofter', 'gi:pitchfork', [pitchfork, oneOf(HALFLING_CROP)], 'halfling'),
    occupation(55, 'Halfling gardener', 'gi:watering-can', [item('spade', 0, 'hand', 'awkward'), item('wheelbarrow', 0)], 'halfling'),
    occupation(56, 'Healer', 'gi:bandage-roll', [staff, bag, supply('bandages', '1d4', 'uses', 0, 'slow')]),
    occupation(57, 'Hedge wizard', 'gi:pointy-hat', [staff, item('belt pouch', 0), cantrip]),
    occupation(58, 'Herald', 'gi:trumpet-flag', [shortsword, item('trumpet', 1)]),
    occupation(59, 'Herbalist', 'gi:herbs-bundle', [staff, item('pouch', 0), supply('poultices & herbs', '1d4', 'uses', 0, 'slow')]),
    occupation([60, 62], 'Hunter', 'gi:bow-arrow', [shortbow, arrows]),
    occupation(63, 'Innkeeper', 'gi:tavern-sign', [club, supply('provisions', '2d4', 'rations', 2)]),
    occupation(64, 'Lantern maker', 'gi:old-lantern', [hammer, ...light]),
    occupation(65, 'Laundress', 'gi:clothesline', [item('canvas sack', 0), item('cake of soap', 0)]),
    occupation(66, 'Miller', 'gi:windmill', [club, flour]),
    occupation(67, 'Miner', 'gi:war-pick', [pick, ...light]),
    occupation(68, 'Monk', 'gi:monk-face', [staff, symbol]),
    occupation(69, 'Netmaker', 'gi:fishing-net', [knife, net, item('50 feet of rope', 2)]),
    occupation(70, 'Noble', 'gi:crown', [item('longsword', 1, 'close', '+1 damage'), item('signet ring', 0, 'worth 10 coins')]),
    occupation(71, 'Oxherd', 'gi:bull', [item('whip', 1, 'reach'), item('ox', 0)]),
    occupation(72, 'Peddler', 'gi:knapsack', [knife, item('rucksack', 0, 'worn'), oneOf(PEDDLER_WARES)]),
    occupation(73, 'Pilgrim', 'gi:prayer-beads', [staff, symbol]),
    occupation(74, 'Potter', 'gi:painted-pottery', [club, sack, item('5 lbs. of clay', 2)]),
    occupation(75, 'Prostitute', 'gi:perfume-bottle', [knife, item('flask of perfume', 0)]),
    occupation(76, 'Rat catcher', 'gi:rat', [club, sack, several('2d4', 'dead rat', 'dead rats', 1, 'lot')]),
    occupation(77, 'Ropemaker', 'gi:rope-coil', [club, item('100 feet of rope', 2)]),
    occupation(78, 'Scout', 'gi:spyglass', [knife, item('cloak', 0, 'worn')]),
    occupation(79, 'Scribe', 'gi:quill-ink', [several('2d4', 'piece of parchment', 'pieces of parchment', 0, 'lot'), item('quill & bottle of ink', 0)]),
    occupation([80, 82], 'Shepherd', 'gi:sheep', [crook, several('1d4', 'sheep', 'sheep', 0, 'lot')]),
    occupation(83, 'Soothsayer', 'gi:crystal-ball', []),
    occupation([84, 86], 'Swineherd', 'gi:pig', [crook, several('1d4', 'swine', 'swine', 0, 'lot')]),
    occupation(87, 'Tanner', 'gi:animal-hide', [knife, several('2d4', 'animal hide', 'animal hides', 2, 'lot')]),
    occupation(88, 'Thatcher', 'gi:hut', [handaxe, several('1d4', 'sheaf of straw', 'sheaves of straw', 1, 'each')]),
    occupation(89, 'Tinker', 'gi:tinker', [item('tinker’s tools', 0)]),
    occupation([90, 92], 'Trapper', 'gi:wolf-trap', [knife, oneOf(TRAPS)]),
    occupation(93, 'Undertaker', 'gi:coffin', [symbol, item('coffin', 4)]),
    occupation([94, 96], 'Watchman', 'gi:watchtower', [item('spear', 1, 'reach', 'thrown', 'near'), item('helmet', 0, 'worn'), ...light, item('horn', 0)]),
    occupation(97, 'Weaver', 'gi:rolled-cloth', [several('1d4', 'bolt of fabric', 'bolts of fabric', 1, 'each')]),
    occupation([98, 100], 'Woodsman', 'gi:axe-in-stump', [handaxe, several('2d4', 'stick of firewood', 'sticks of firewood', 1, 'each')]),
  ],
};
