import { ABILITIES, type Effect, type Move } from '../../../engine';

const basic = { book: 'dw', page: 'Basic Moves', group: 'Basic moves' } as const;

const damage: Effect<'damage'> = { does: 'damage' };
const aid: Effect[] = [
  { does: 'forward', by: 1, label: '+1', key: 'lend', target: 'other' },
  { does: 'forward', by: -2, label: '−2', key: 'lend', target: 'other' },
];

export const BASIC_MOVES: readonly Move[] = [
  {
    ...basic,
    id: 'dw/hack-and-slash',
    name: 'Hack and Slash',
    text: 'Trade blows with a foe at close quarters.',
    roll: ['str'],
    outcomes: { hit: { text: 'Strike unharmed, or add 1d6 and take their attack.', effects: [damage, { ...damage, extra: '+1d6' }] }, partial: { text: 'You strike, and so do they.', effects: [damage] } },
  },
  {
    ...basic,
    id: 'dw/volley',
    name: 'Volley',
    text: 'Loose a shot at a distant foe.',
    roll: ['dex'],
    outcomes: { hit: { text: 'The shot lands.', effects: [damage] }, partial: { text: 'It lands, but pick one: step into danger, −1d6 damage, or lose 1 ammo.', effects: [damage, { ...damage, extra: '-1d6' }, { does: 'spend-ammo', key: 'ammo', by: 1 }] } },
  },
  {
    ...basic,
    id: 'dw/defend',
    name: 'Defend',
    text: 'Guard someone or something. While you stay on guard, each hold buys one of these when you or your charge is attacked.',
    roll: ['con'],
    outcomes: { hit: { text: 'Hold 3, to spend while on guard.', effects: [{ does: 'hold', by: 3 }] }, partial: { text: 'Hold 1, to spend while on guard.', effects: [{ does: 'hold', by: 1 }] } },
    options: ['Take the attack yourself', 'Halve its damage or effect', 'Give an ally +1 forward against the attacker', 'Hurt the attacker for as much as your level'],
  },
  { ...basic, id: 'dw/spout-lore', name: 'Spout Lore', text: 'Search your memory about something. If asked how you know, answer truly.', roll: ['int'], outcomes: { hit: { text: 'The GM gives a fact both interesting and useful.' }, partial: { text: 'The GM gives an interesting fact; finding its use is your job.' } } },
  {
    ...basic,
    id: 'dw/discern-realities',
    name: 'Discern Realities',
    text: 'Look hard at a scene or a person. Acting on what you learn gives +1 forward.',
    roll: ['wis'],
    outcomes: { hit: { text: 'Ask 3 of its questions.', pick: 3, effects: [{ does: 'forward', by: 1 }] }, partial: { text: 'Ask 1 of its questions.', pick: 1, effects: [{ does: 'forward', by: 1 }] } },
    options: ['What went on here lately?', 'What comes next?', 'What should I watch for?', 'What could I use or profit by?', 'Who is truly in charge?', 'What is other than it seems?'],
  },
  { ...basic, id: 'dw/parley', name: 'Parley', text: 'Press one of the GM’s characters, using something they want or need as leverage.', roll: ['cha'], outcomes: { hit: { text: 'They agree, for your promise of what they ask.' }, partial: { text: 'They agree, but want solid proof of your promise now.' } } },
  {
    ...basic,
    id: 'dw/defy-danger',
    name: 'Defy Danger',
    text: 'Act in the teeth of a threat, by might (STR), speed (DEX), endurance (CON), wits (INT), will (WIS) or charm (CHA).',
    roll: ABILITIES,
    outcomes: { hit: { text: 'You do it, and the threat passes you by.' }, partial: { text: 'You falter: a lesser result, a price or a hard choice.' } },
  },
  {
    ...basic,
    id: 'dw/aid-or-interfere',
    name: 'Aid or Interfere',
    text: 'Lend a hand or get in the way, adding your bonds with them.',
    roll: [],
    adds: 'Bonds',
    outcomes: { hit: { text: 'Their roll gets +1 or −2, as you like.', effects: aid }, partial: { text: 'Their roll gets +1 or −2, and you share the risk or pay a price.', effects: aid } },
  },
];
