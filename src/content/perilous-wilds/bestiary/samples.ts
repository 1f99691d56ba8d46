import type { MonsterStats } from '../../../engine';

/** Their figures are as printed, and do not follow the Monster Maker. */
export const WILDS_MONSTERS: readonly MonsterStats[] = [
  {
    name: 'Marrowsup',
    tags: ['Horde'],
    attack: 'Beak',
    damage: '1d4',
    attackTags: ['hand', '1 piercing'],
    hp: 2,
    armor: 0,
    qualities: ['Winged'],
    description: 'Gray scavenger birds that do not always wait for their meal to die.',
    instinct: 'To feed on the dead and the hurt',
    moves: ['Swarm them', 'Tear at an open wound', 'Stab bone-deep and cling'],
  },
  {
    name: 'White Walker',
    tags: ['Solitary', 'Large'],
    attack: 'Sickle-like claws',
    damage: '1d10+2',
    attackTags: ['reach', 'messy', 'forceful'],
    hp: 16,
    armor: 2,
    qualities: ['Vulnerable to fire and sunlight'],
    description: 'A pale, two-legged giant that hunts the Downs after dark and bellows in the twilight.',
    instinct: 'To gorge on the living',
    moves: ['Eat flesh to heal', 'Seize them', 'Hurl them away'],
  },
];
