import type { RealmEvent } from '../../undercroft/realms/realm';
import { TORCH_EVENTS } from '../../undercroft/realms/torch-events';

export const ABBEY_EVENTS: readonly RealmEvent[] = [
  ...TORCH_EVENTS,
  { name: 'Sticky tracks', text: 'A bear’s prints approach a honey spill, circle it many times, and go away.' },
  { name: 'Sealed intruder', text: 'A burglar stands varnished to the wall, purse and all, still pointing at something.', loot: { kind: 'Small Change', count: 1 } },
  { name: 'Vespers', text: 'The walls hum a hymn. For one verse, every bee stops to pray.' },
  { name: 'Spent sting', text: 'A barb as long as a sword pins a wasp’s helmet to the floor. It has one dose left.' },
  { name: 'Dropped psalter', text: 'Its pages are gummed shut. Warm it gently to read it.', loot: { kind: 'Book', count: 1 } },
  { name: 'The hive is scoured', text: 'A bell warns that hatches are opening. Get high or hold on: something is flushed through to clean the room.', effect: 'element' },
  { name: 'Mistaken for pollen', text: 'Yellow dust bursts from a vent. Foragers carry whoever has not brushed it off to a random room.', effect: 'teleport' },
  { name: 'Wax fall', text: 'The ceiling sags and pours. Run on and drop something, or shelter and spend a watch chipping free.' },
  { name: 'Masons at work', text: 'Builders wall up one passage and chew it a new end, in another room.', effect: 'shift' },
  { name: 'The comb slumps', text: 'The room above sinks into this one, with all that it holds.', effect: 'overlay' },
  { name: 'Tithe collectors', text: 'They want a tenth of all you carry, and are poor at fractions.', creatures: { name: 'Beadle Bees', count: 'players' } },
  { name: 'Wasp raiders', text: 'They are making off with a crying grub. Both sides will remember what you do.', creatures: { name: 'Wasp Raiders', count: 'suit' } },
  { name: 'Evicted drones', text: 'Turned out to starve, these gentlemen will guide you for a meal. They remember the way badly.', creatures: { name: 'Drones', count: 'value' } },
  { name: 'Walking candle', text: 'A wax saint with a burning wick seeks a new body before he melts. Yours would do.', creatures: { name: 'Wax Saint', count: 1 } },
  { name: 'Death’s head', text: 'A vast moth speaks in the voice of the Abbess, and orders you to put out your lights.', creatures: { name: 'Death’s-head Moth', count: 1 } },
  { name: 'Quest rumor', text: 'A small, ordinary bee settles by an ear and whispers news of a quest.' },
];
