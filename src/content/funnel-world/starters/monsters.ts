import type { MonsterStats } from '../../../engine';

export const DOG_MAN: MonsterStats = {
  name: 'Dog-Man',
  tags: ['Horde'],
  attack: 'Fangs',
  damage: '1d6',
  attackTags: ['hand'],
  hp: 3,
  armor: 0,
  qualities: [],
  description: 'Half human, wholly savage, never full.',
  instinct: 'To leave none alive',
  moves: ['Howl for the pack', 'Spring from far off', 'Rip out a throat'],
};
export const CHAMPION: MonsterStats = {
  name: 'Dog-Man Champion',
  tags: ['Solitary', 'Intelligent'],
  attack: 'Jagged blade',
  damage: '1d8',
  attackTags: ['close'],
  hp: 8,
  armor: 0,
  qualities: [],
  description: 'Outdoes the pack in size, malice and wit.',
  instinct: 'To slay the strongest',
  moves: ['Disarm them', 'Force their friends to look on', 'Open their belly'],
};
export const CHIEFTAIN: MonsterStats = {
  name: 'Dog-Man Chieftain',
  tags: ['Solitary', 'Organized', 'Intelligent'],
  attack: 'Jagged spear',
  damage: '1d8+1',
  attackTags: ['close', 'reach'],
  hp: 10,
  armor: 1,
  qualities: [],
  description: 'Loathes humankind, and will have revenge.',
  instinct: 'To watch them suffer',
  moves: ['Order them taken alive', 'Shrug off a killing blow', 'Run them through'],
};
export const THORNLING: MonsterStats = {
  name: 'Thornling',
  tags: ['Horde', 'Organized', 'Intelligent', 'Devious'],
  attack: 'Thorny weapons',
  damage: '1d4',
  attackTags: ['close'],
  hp: 2,
  armor: 1,
  qualities: [],
  description: 'A wiry little trap-setter with a barbed hide and a love of nursery songs.',
  instinct: 'To fool and plague them',
  moves: ['Melt into shadow', 'Snare them', 'Claw at their eyes'],
};
export const BLIGHTED: MonsterStats = {
  name: 'The Blighted',
  tags: ['Horde'],
  attack: 'Tooth and nail',
  damage: '1d4',
  attackTags: ['close'],
  hp: 2,
  armor: 0,
  qualities: [],
  description: 'What Natofax’s experiments leave behind.',
  instinct: 'To spread the blight',
  moves: ['Pull them down', 'Pass on a Plague', 'Greet them as family'],
};
export const NATOFAX: MonsterStats = {
  name: 'Natofax the Nosomancer',
  tags: ['Solitary', 'Organized', 'Intelligent', 'Devious'],
  attack: 'Plague dagger',
  damage: '1d6+1',
  attackTags: ['close'],
  hp: 8,
  armor: 0,
  qualities: ['Sorcerer-alchemist'],
  description: 'He bred the Hundred Plagues.',
  instinct: 'To set the Plagues loose',
  moves: ['Call up the Blighted', 'Raise a fog of Plague', 'Wither them'],
};

export const STARTER_MONSTERS: readonly MonsterStats[] = [DOG_MAN, CHAMPION, CHIEFTAIN, THORNLING, BLIGHTED, NATOFAX];
