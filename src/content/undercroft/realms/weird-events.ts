import type { RealmEvent } from './realm';
import { TORCH_EVENTS } from './torch-events';

export const WEIRD_EVENTS: readonly RealmEvent[] = [
  ...TORCH_EVENTS,
  { name: 'Slime trail', text: 'A wet sheen of slime coats everything here.' },
  { name: 'Coughed-up armor', text: 'A Cave Hulk has brought up what it could not digest: scraps of armor and gear, acid-eaten.' },
  { name: 'Scorched fractals', text: 'Someone has seared the wall with the endlessly branching designs that Jinn love.' },
  { name: 'A warning', text: 'A scrawled picture shows an adventurer being mauled by a treasure chest.' },
  { name: 'Lost book', text: 'Somebody left their reading behind.', loot: { kind: 'Book', count: 1 } },
  { name: 'Elemental torrent', text: 'First the noise: a roar, a rumble, a rush or a crackle. Then one raw element pours through the room.', effect: 'element' },
  { name: 'Thaumic wave', text: 'A sparkling swell of thaumic energy rolls at the Guild. Whoever is not grounded is teleported to a random room.', effect: 'teleport' },
  { name: 'Solid fog', text: 'A bank of fog as firm as a wall rolls up behind. It herds the Guild slowly on, and leaves no way back.' },
  { name: 'Swinging passage', text: 'One way out of here pivots. Its far end now opens on another room.', effect: 'shift' },
  { name: 'The Dream shifts', text: 'A second room, drawn from the Major Arcana, now shares this one’s space.', effect: 'overlay' },
  { name: 'Dark Creeper', text: 'A thief is on the prowl, with an eye for anything magical.', creatures: { name: 'Dark Creeper', count: 1 } },
  { name: 'Serpent of fire', text: 'The burning snake that drifts along the passage is a Jinn.', creatures: { name: 'Jinn', count: 1 } },
  { name: 'The Triplets', text: 'They got here first, and are filling their sacks.', creatures: { name: 'Triplets', count: 3 } },
  { name: 'Brain Spiders', text: 'One for each adventurer. They hunt thinking prey, for the brains.', creatures: { name: 'Brain Spiders', count: 'players' } },
  { name: 'Cave Hulk', text: 'It has dug in just behind the wall, and waits to burst out on whoever passes.', creatures: { name: 'Cave Hulk', count: 1 } },
  { name: 'Quest rumor', text: 'The Guild comes on a hint about one of its quests.' },
];
