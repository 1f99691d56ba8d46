import type { PassageType } from '../../undercroft/realms/realm';

/** The passages of a dungeon that the GM draws. */
export const OWN_PASSAGES = {
  open: { name: 'Open passage', text: 'Nothing bars the way.', icon: 'gi:cave-entrance', width: 'double' },
  door: { name: 'Door', text: 'It opens freely.', icon: 'gi:wooden-door', width: 'double' },
  locked: { name: 'Locked door', text: 'It takes a key, a pick or force.', icon: 'gi:locked-door', width: 'double' },
  barred: { name: 'Barred door', text: 'The bar lifts from its own side.', icon: 'gi:wooden-door', width: 'double', obstacle: { word: 'barred' } },
  'one-way': { name: 'One-way door', text: 'Only the side with the latch can open it.', icon: 'gi:closed-doors', width: 'double', obstacle: { word: 'latched' } },
  portcullis: { name: 'Portcullis', text: 'A metal grate shuts one end.', icon: 'gi:portculis', width: 'double', obstacle: { word: 'lowered' } },
  word: { name: 'Command-word door', text: 'Only the right word moves it.', icon: 'gi:rune-stone', width: 'double', commandWord: true },
  crawlway: { name: 'Crawlway', text: 'Single file, on hands and knees.', icon: 'gi:cave-entrance', width: 'narrow' },
  stairs: { name: 'Stairs', text: 'One room lies above the other.', icon: 'gi:stairs', width: 'double' },
  portal: { name: 'Portal', text: 'One step takes you from room to room.', icon: 'gi:magic-portal', width: 'none' },
} as const satisfies Record<string, PassageType>;
