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
    text: 'Attack a foe in melee.',
    roll: ['str'],
    outcomes: { hit: { text: 'Deal your damage and avoid their attack, or deal +1d6 damage and be open to it.', effects: [damage, { ...damage, extra: '+1d6' }] }, partial: { text: 'Deal your damage, and they attack you.', effects: [damage] } },
  },
  {
    ...basic,
    id: 'dw/volley',
    name: 'Volley',
    text: 'Aim and shoot at a foe at range.',
    roll: ['dex'],
    outcomes: { hit: { text: 'A clear shot: deal your damage.', effects: [damage] }, partial: { text: 'Deal your damage, but pick one: move into a danger that the GM names, −1d6 damage, or lose 1 ammo.', effects: [damage, { ...damage, extra: '-1d6' }, { does: 'spend-ammo', key: 'ammo', by: 1 }] } },
  },
  {
    ...basic,
    id: 'dw/defend',
    name: 'Defend',
    text: 'Guard a person, item or place under attack. While you stay on guard, each hold buys one of these when you or your charge is attacked.',
    roll: ['con'],
    outcomes: { hit: { text: 'Hold 3, to spend while on guard.', effects: [{ does: 'hold', by: 3 }] }, partial: { text: 'Hold 1, to spend while on guard.', effects: [{ does: 'hold', by: 1 }] } },
    options: ['Redirect the attack to yourself', 'Halve its damage or effect', 'Give an ally +1 forward against the attacker', 'Deal the attacker your level in damage'],
  },
  { ...basic, id: 'dw/spout-lore', name: 'Spout Lore', text: 'Search your memory about something. If asked how you know, answer truly.', roll: ['int'], outcomes: { hit: { text: 'The GM gives a fact both interesting and useful.' }, partial: { text: 'The GM gives an interesting fact; finding its use is your job.' } } },
  {
    ...basic,
    id: 'dw/discern-realities',
    name: 'Discern Realities',
    text: 'Study a situation or person closely. Acting on what you learn gives +1 forward.',
    roll: ['wis'],
    outcomes: { hit: { text: 'Ask 3 of its questions.', pick: 3, effects: [{ does: 'forward', by: 1 }] }, partial: { text: 'Ask 1 of its questions.', pick: 1, effects: [{ does: 'forward', by: 1 }] } },
    options: ['What happened here recently?', 'What is about to happen?', 'What should I be on the lookout for?', 'What here is useful or valuable to me?', 'Who’s really in control here?', 'What here is not what it appears to be?'],
  },
  { ...basic, id: 'dw/parley', name: 'Parley', text: 'Press one of the GM’s characters, using something they want or need as leverage.', roll: ['cha'], outcomes: { hit: { text: 'They agree, for your promise of what they ask.' }, partial: { text: 'They agree, but want concrete assurance of your promise now.' } } },
  {
    ...basic,
    id: 'dw/defy-danger',
    name: 'Defy Danger',
    text: 'When a calamity strikes, or you act under an imminent threat, tell how you cope: by powering through (STR), dodging or acting fast (DEX), enduring (CON), quick thinking (INT), mental fortitude (WIS) or charm and social grace (CHA).',
    roll: ABILITIES,
    outcomes: { hit: { text: 'You do it, and the threat passes you by.' }, partial: { text: 'You falter. The GM offers a worse outcome, a hard bargain or an ugly choice.' } },
  },
  {
    ...basic,
    id: 'dw/aid-or-interfere',
    name: 'Aid or Interfere',
    text: 'Help or hinder someone, adding your bonds with them.',
    roll: [],
    adds: 'Bonds',
    outcomes: { hit: { text: 'Their roll gets +1 or −2, as you like.', effects: aid }, partial: { text: 'Their roll gets +1 or −2, and you are open to danger, retribution or a cost.', effects: aid } },
  },
];
