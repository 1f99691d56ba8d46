import type { Pairing, Realm } from './realm';
import { WEIRD_EVENTS } from './weird-events';
import { WEIRD_ROOMS } from './weird-rooms';

const PAIRINGS: readonly Pairing[] = [
  { between: ['upright odd', 'upright odd'], name: 'Unlocked door', text: 'Two can walk abreast. The door is ordinary wood, and opens freely.', icon: 'gi:wooden-door', width: 'double' },
  { between: ['upright odd', 'upright even'], name: 'Wooden door', text: 'Two can walk abreast. The door is ordinary wood, with a bar across one face.', icon: 'gi:wooden-door', width: 'double', obstacle: { word: 'barred', side: 'upright even' } },
  { between: ['upright odd', 'reversed odd'], name: 'Reinforced door', text: 'Single file. The door is metal-bound wood, with a slit to look and listen through.', icon: 'gi:closed-doors', width: 'narrow', obstacle: { word: 'barred', side: 'reversed odd' } },
  { between: ['upright odd', 'reversed even'], name: 'Portcullis', text: 'Two can walk abreast, as far as a metal grate that has no winch.', icon: 'gi:portculis', width: 'double', obstacle: { word: 'lowered', side: 'reversed even' } },
  { between: ['upright even', 'upright even'], name: 'Open burrow', text: 'A tight, doorless tunnel, the work of some beast or spell.', icon: 'gi:cave-entrance', width: 'narrow' },
  { between: ['upright even', 'reversed odd'], name: 'Warded curtain', text: 'A wagon would fit. No spirit can get past the thick drape that hangs across it.', icon: 'gi:theater-curtains', width: 'wagon' },
  { between: ['upright even', 'reversed even'], name: 'Barricaded door', text: 'Single file. The wooden door is not locked, but debris and furnishings are piled against it.', icon: 'gi:stone-pile', width: 'narrow', obstacle: { word: 'blocked', side: 'upright even' } },
  { between: ['reversed odd', 'reversed odd'], name: 'Shaft', text: 'One room lies well above the other, with a sheer drop midway. The goods hoist has lost both rope and handle.', icon: 'gi:pulley-hook', width: 'double' },
  { between: ['reversed odd', 'reversed even'], name: 'Command-word door', text: 'A spellbound slab of stone shows no lock. Only the right word moves it.', icon: 'gi:rune-stone', width: 'double', commandWord: true },
  { between: ['reversed even', 'reversed even'], name: 'Portal', text: 'One step takes you from room to room. Pry the runestones out of the frame and it shuts.', icon: 'gi:magic-portal', width: 'none' },
];

export const WEIRD: Realm = { name: 'The Weird', about: 'Wizards worked here once, until dreams seeped in.', book: 'undercroft', page: 'Example area', rooms: WEIRD_ROOMS, pairings: PAIRINGS, events: WEIRD_EVENTS };
