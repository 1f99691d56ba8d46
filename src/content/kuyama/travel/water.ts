import type { Table } from '../../../engine';
import { BAD_WATER, condition, type Effects, kuyamaTable, REPAIRS, SPOILAGE, WEEPING_FEVER } from './effects';

export const WATER_DEPRIVATION: Table<Effects> = kuyamaTable('water-deprivation', 'Deprivation on water', 'Over the Water', [
  SPOILAGE,
  ['Drifting wreckage holes the hull. It needs mending.', [REPAIRS]],
  ['Weed or reeds hold the boat fast, and only patient work will free it.', [condition('Boat fouled', 'party', { type: 'road', days: 1 })]],
  ['There is no shade. Whoever has not covered up is badly burnt: Grit impaired.', [condition('Sunburnt: Grit impaired', 'each', { type: 'impaired', days: 1, when: 'Uncovered' })]],
  ['No one can see past the bow for fog. Test to navigate: a failure is a shipwreck.', [condition('Boat wrecked', 'party', { type: 'repairs', when: 'Failed to navigate' })]],
  ['The Lower World is near, and its vapours drift aboard. Whoever inhales them and fails Grit catches weeping fever, a disease that takes a d4 usage die from Wits each day.', [WEEPING_FEVER]],
  ['Greedgulls rip into every bag and sail left in the open, after anything that glitters.', [{ does: 'lose-item', when: 'Snatched' }]],
  BAD_WATER,
  ['A gale keeps all hands awake: {n} damage to Spirit.', [condition('Sleepless in a gale', 'each', { harms: 'Spirit', rolled: 'damage' })], { n: { dice: '1d4', title: 'Spirit damage' } }],
  ['Stinking acid seeps between the planks: a slimestar is eating the hull from below. Prise it off, or the boat is gone in {n}.', [condition('Slimestar: the boat is lost when this runs out', 'party', { rolled: 'days' })], { n: { dice: '1d3', unit: ['day', 'days'] } }],
]);

export const WATER_EVENT: Table<Effects> = kuyamaTable('water-event', 'Event on unknown waters', 'Over the Water', [
  ['The water flashes with rainbow kilifish: fine eating, or 1 coin each at a market.', [{ does: 'free-meal' }, { does: 'gain-item', name: 'Rainbow kilifish (1 coin each)' }]],
  ['Giggling water spirits rock the boat. Sing or play for them, or over it goes.', [condition('Capsized', 'party', { type: 'road', days: 1, when: 'No music' })]],
  ['Tinkerfolk come to trade, in a filthy tug that belches soot.'],
  ['A bloody, stinking spout goes up where there is no whale. Tonight everyone dreams of fleeing harpoons, and gets no rest.', [condition('Exhausted by nightmares', 'party', { type: 'exhausted', days: 2 })]],
  ['A huge strangler eel keeps pace below, ready to seize whoever daydreams or hangs over the side.', [condition('Stalked by a strangler eel', 'party', { type: 'road' }), { does: 'chase', by: 'Strangler eel' }]],
  ['A sudden blow drives the boat astray. Only a Hard navigation test saves the day’s distance.', [{ does: 'speed', times: 0, when: 'Failed the test' }]],
  ['Up comes a swordfish, wearing a string of pearls on its blade. It looks the boat over and is gone.'],
  ['Little spidersquid churn the surface, in their thousands. After them, hungry: {n}.', [{ does: 'chase', by: 'Slipper sharks' }], { n: { dice: '1d4', unit: ['slipper shark', 'slipper sharks'] } }],
  ['Among some driftwood is a watertight wallet. Its lining shows the way to a place of great power.', [{ does: 'gain-item', name: 'Oilskin map to a place of power' }]],
  ['Gutting the catch turns up a finger. However it is laid, it turns to a slimy sea cave, and a way down to the Lower World.', [{ does: 'gain-item', name: 'Finger that points to a way to the Lower World' }]],
]);
