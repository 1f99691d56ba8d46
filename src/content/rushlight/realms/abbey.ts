import type { Pairing, Realm } from '../../undercroft/realms/realm';
import { ABBEY_EVENTS } from './abbey-events';
import { ABBEY_NAME } from './abbey-names';
import { ABBEY_ROOMS } from './abbey-rooms';

const PAIRINGS: readonly Pairing[] = [
  { between: ['upright odd', 'upright odd'], name: 'Cloister door', text: 'Two can walk abreast. The oak door swings silently on waxed hinges.', icon: 'gi:wooden-door', width: 'double' },
  { between: ['upright odd', 'upright even'], name: 'Almoner’s door', text: 'Two can walk abreast. The door has a hatch just big enough for a loaf, or an arm.', icon: 'gi:wooden-door', width: 'double', obstacle: { word: 'bolted', side: 'upright even' } },
  { between: ['upright odd', 'reversed odd'], name: 'Wax plug', text: 'Single file. Shapes show through the wax. Melting it uses up a torch; hacking it is loud.', icon: 'gi:closed-doors', width: 'narrow', obstacle: { word: 'sealed', side: 'reversed odd' } },
  { between: ['upright odd', 'reversed even'], name: 'Queen’s grille', text: 'Two can walk abreast. The bars let a worker through, or anyone who leaves pack and armor.', icon: 'gi:portculis', width: 'double', obstacle: { word: 'lowered', side: 'reversed even' } },
  { between: ['upright even', 'upright even'], name: 'Comb crawl', text: 'A six-sided tube, taken on hands and knees. Everyone comes out sticky.', icon: 'gi:cave-entrance', width: 'narrow' },
  { between: ['upright even', 'reversed odd'], name: 'Living curtain', text: 'A wagon would fit. Sleeping bees hang in chains, and part for those who walk slowly with no flame.', icon: 'gi:theater-curtains', width: 'wagon' },
  { between: ['upright even', 'reversed even'], name: 'Undertakers’ door', text: 'Single file. The hive stacks its dead against this door, stings outward.', icon: 'gi:stone-pile', width: 'narrow', obstacle: { word: 'blocked', side: 'upright even' } },
  { between: ['reversed odd', 'reversed odd'], name: 'Flight shaft', text: 'A sheer well, built for wings. The rope that hangs down it is tied to a bell.', icon: 'gi:pulley-hook', width: 'double' },
  { between: ['reversed odd', 'reversed even'], name: 'Anchorite’s door', text: 'A nun is walled up inside the stone. She draws the bolts for whoever sings the right word.', icon: 'gi:rune-stone', width: 'double', commandWord: true },
  { between: ['reversed even', 'reversed even'], name: 'Amber window', text: 'Press into the glowing pane and ooze out of its twin. Break either and both go dark.', icon: 'gi:magic-portal', width: 'none' },
];

export const ABBEY: Realm = {
  name: 'The Hive Abbey',
  about: 'The monks kept bees, until the bees took holy orders. Now wax has swallowed the cloisters, the queen is dying, and wasps have come to call.',
  book: 'house',
  page: 'The Hive Abbey',
  names: ABBEY_NAME.id,
  rooms: ABBEY_ROOMS,
  pairings: PAIRINGS,
  events: ABBEY_EVENTS,
};
