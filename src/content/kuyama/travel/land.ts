import type { Table } from '../../../engine';
import { BAD_WATER, condition, type Effects, kuyamaTable, SPOILAGE } from './effects';

export const WEATHER: Table<Effects> = kuyamaTable(
  'weather',
  'Kuyama weather',
  'Weather',
  ['Sweltering', 'Beautiful', 'Fair', 'Brisk', 'Foggy', 'Dismal', 'Foul', 'Treacherous'].map((sky, at) => [sky, at < 6 ? [] : [condition('Half speed today', 'party', { type: 'half-speed', days: 1 })]]),
);

export const ROADSIDE: Table<Effects> = kuyamaTable('roadside', 'Roadside event', 'Safe Roads', [
  ['Chocolate and tobacco for sale, and a rarity or two: a few merchants plod by with their mules and baskets.'],
  ['For a drink or a coin, a gaudy dwarf guitarist on horseback will tell what is said of giants and the spirits of the peaks.'],
  ['“Seen my horses?” A frantic herder gallops up, rope in hand. They have strayed, or someone took them.'],
  ['Three diplomats yawn in a cushioned wagon, under light guard, behind two shovelhorns. They know people in a village close by.'],
  ['Two old enemies have become allies. The courier who brings word of it has not spared herself or her horse.'],
  ['A gatherer has had a wonderful day, and invites everyone to a meal of fish, fungi, fruit and nuts.', [{ does: 'free-meal' }]],
  ['The way is shut by fallen rock or timber. Labour for hours to open it, or go round over treacherous ground.', [condition('Treacherous detour', 'party', { type: 'half-speed', days: 1, when: 'Went round' })]],
  ['Four lancers in thick leather pass without a smile. They went into their last fight as five.'],
  ['The undergrowth shakes, and whatever shakes it is big: perhaps a turkey or a deer, perhaps a cougar.'],
  ['Whirling dust crosses the verge. The devout may read a sign in its track: great good or great harm, and soon.'],
]);

export const LAND_DEPRIVATION: Table<Effects> = kuyamaTable('land-deprivation', 'Deprivation on land', 'Unknown Lands', [
  SPOILAGE,
  ['One of the animals goes lame. Its journey is over.', [{ does: 'lame-mount' }]],
  ['Everyone is itching and snappish after a tangle of toxic creepers: Grit and Wits impaired until tomorrow.', [condition('Grit and Wits impaired', 'party', { type: 'impaired', days: 1 })]],
  ['Someone blunders into a hive, and is stung all over: Quick impaired until tomorrow.', [condition('Quick impaired', 'one', { type: 'impaired', days: 1 })]],
  ['A little blood left on a twig brings gorewolves. They follow, waiting for a person or a beast to stray from the rest.', [condition('Stalked by gorewolves', 'party', { type: 'road' }), { does: 'chase', by: 'Gorewolves' }]],
  ['The trail sinks into bog. Getting out is a skill test for each, and whoever fails leaves an item in the mud.', [{ does: 'lose-item', when: 'Failed the test' }]],
  ['Inkbats! The air is suddenly full of them.', [{ does: 'chase', by: 'Inkbats' }]],
  ['Smoke, and then the scrub is ablaze. Whoever fails Quick is burnt for 1 wound.', [condition('1 wound from fire on day {today}', 'each', { when: 'Failed Quick' })]],
  ['A traveller or a mount treads by a timbersnake. Failing Quick means poison: a d8 usage die of damage each day.', [condition('Timbersnake venom', 'anyone', { type: 'poison', die: 8, harms: 'HP', when: 'Failed Quick' })]],
  BAD_WATER,
]);

export const LAND_EVENT: Table<Effects> = kuyamaTable('land-event', 'Event in unknown lands', 'Unknown Lands', [
  ['A huge shovelhorn has flattened the scrub here. Other prints show that a wild thornback is hunting it.'],
  ['Elk wander by, feeding as they go.'],
  ['Something is wrong with a khorsine mauler. The valley rings with the giant’s bellowing, and it is not far off.'],
  ['Out stumbles a hunter with a musket, the worse for drink, and sick of a days-long search for a missing dog.'],
  ['A snowy heron bars the way, glares, and spits something up: a skull of quartz, threaded with gold.', [{ does: 'gain-item', name: 'Gold-threaded quartz skull' }]],
  ['A giant banana slug comes through the trees in a frenzy, maddened by the poisoned arrow in its side.', [{ does: 'chase', by: 'Giant banana slug' }]],
  ['Follow a daubed marker, and find someone’s store: jerky, nuts and herbs that heal.', [{ does: 'free-meal' }, { does: 'gain-item', name: 'Healing herbs' }]],
  ['Rain that has no business in this season soaks everyone. The mud means half speed tomorrow.', [condition('Half speed on day {tomorrow}', 'party', { type: 'mud', days: 2 })]],
  ['Whoever sees best spots a quicker way, over a stream with tricky banks. Pass a test, and today’s distance is doubled.', [{ does: 'speed', times: 2, when: 'Passed the test' }]],
  ['The air turns mild and smells of blossom, and a redwing lets fall a bright feather. Pray over it while resting to lift one curse, poison or disease.', [{ does: 'gain-item', name: 'Redwing feather (pray at rest: lifts a curse, poison or disease)' }]],
]);
