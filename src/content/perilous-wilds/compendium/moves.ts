import type { Effect } from '../../../engine';
import { type CompendiumClass, type CompendiumMove, compendiumClass, threeTwoOne } from './classes';

const survey = threeTwoOne('pick');
const forward: Effect[] = [{ does: 'forward', by: 1 }];
const orders = { does: 'orders', key: 'lead', group: 'Who takes the orders' } as const;
const mourning = { does: 'loyalty', key: 'lead', by: 1 } as const;

export const COMPENDIUM_CLASSES: readonly CompendiumClass[] = [
  compendiumClass('Delver', 35, 'Has been to the very bottom of two dungeons.', [
    { id: 'wilds/sniff-the-air', name: 'Sniff the Air', text: 'Take the measure of a place underground by sense alone, and put 2 of these to the GM.', options: ['Where is the closest danger?', 'Where is the closest treasure?', 'Where is the closest way out?', 'How do I get further down?', 'What is concealed here?'] },
    { id: 'wilds/pack-smart', name: 'Pack Smart', text: 'Your final use of adventuring gear yields 2 things. Name both at once.' },
    {
      id: 'wilds/embrace-the-black',
      name: 'Embrace the Black',
      text: 'Be at home in total darkness below ground. Until there is light, each hold buys one of these.',
      roll: ['wis'],
      outcomes: threeTwoOne('hold', 'Mark XP, and the GM makes a move.'),
      options: ['Pinpoint one thing close by', 'Make a move unhindered by the dark', 'Escape all mundane notice while still and silent'],
    },
    { id: 'wilds/fungivore', name: 'Fungivore', text: 'You can Forage underground, for fungus and lichen. Others may turn up their noses.', allows: 'wilds/forage' },
    {
      id: 'wilds/eat-the-enemy',
      name: 'Eat the Enemy',
      text: 'Butcher a newly killed monster for specious rations, as many as a roll of its damage. Whoever eats one makes this roll.',
      noteLabel: 'Specious rations',
      roll: ['con'],
      outcomes: { hit: { text: 'It stays down, and counts as a ration.' }, partial: { text: 'It feeds you, but choose 1.', pick: 1 } },
      options: ['You are sick, with a monstrous trait of the GM’s choosing until you recover', '1d6 more of the specious rations are spoiled', 'You are shunned until you next Make Camp, and your followers take −1 Loyalty'],
    },
  ]),
  compendiumClass('Explorer', 36, 'Has won a mighty patron who pays for expeditions.', [
    {
      id: 'wilds/patron',
      name: 'Patron',
      text: 'Choose a backer. They outfit your trips for them, within reason, and pay for what they want, at a price agreed with the GM.',
      noteLabel: 'Patron',
      options: ['Church: traces of its past, its god or a rival god', 'Guild: useful materials, found and proven', 'Historian: traces of past events', 'Jeweler: gems', 'Magnate: natural resources, found and proven', 'Wizard: magic items, or magical places found and proven'],
    },
    {
      id: 'wilds/plant-your-flag',
      name: 'Plant Your Flag',
      text: 'Claim a place with a flag, for yourself or your patron, and map it. You can always lead the way back, and have +1 ongoing to Hack and Slash and Defend while you can see it. Only the latest flag counts.',
      noteLabel: 'Where the flag stands',
      modifiers: [{ moves: ['dw/hack-and-slash', 'dw/defend'], when: 'In sight of the flag', lasting: true, by: 1 }],
    },
    { id: 'wilds/thrill-of-discovery', name: 'Thrill of Discovery', text: 'A notable Discovery that no one has recorded gives you +1 forward, or else XP when the session ends (once a session).', gives: { label: '+1 forward', effects: forward } },
    {
      id: 'wilds/log-your-findings',
      name: 'Log Your Findings',
      text: 'You always carry a log of some kind; note each new, notable Danger or Discovery in it. Roll to tell a steading of one entry, then strike it out for good.',
      noteLabel: 'Log entries',
      roll: ['cha'],
      outcomes: { hit: { text: 'Choose 2. The GM says who.', pick: 2 }, partial: { text: 'Choose 1. The GM says who.', pick: 1 } },
      options: ['A local knows more', 'A local will trade for the news', 'A local is awed, scared or otherwise shaken', 'Mark XP'],
    },
  ]),
  compendiumClass('Hunter', 37, 'Has eaten nothing but their own kills for a week.', [
    { id: 'wilds/track', name: 'Track', text: 'Study prints or spoor at leisure. The GM describes them, gives their age, and answers 2 reasonable questions.' },
    { id: 'wilds/stalk', name: 'Stalk', text: 'A creature whose trail you follow is your quarry, one at a time. You have +1 to chase, hide from, subdue or attack it.', noteLabel: 'Quarry', modifiers: [{ when: 'Acting against the quarry', lasting: true, by: 1 }] },
    { id: 'wilds/shoot-to-kill', name: 'Shoot to Kill', text: 'A 10+ on Volley adds 1d6 damage if the target is off guard and has not noticed you.', modifiers: [{ moves: ['dw/volley'], when: 'The target is off guard and unaware', damage: '+1d6' }] },
    { id: 'wilds/clean-and-dress', name: 'Clean and Dress', text: 'Take the time to butcher a fresh kill, wasting nothing.', roll: ['int'], outcomes: threeTwoOne('pick'), options: ['It yields all the rations it can', 'Hide, glands and all else of worth are saved', 'The GM tells you something of its past or habits'] },
    {
      id: 'wilds/hunters-rest',
      name: 'Hunter’s Rest',
      text: 'Build a shelter in the wild, describe how it uses the land, and roll for its tags. A new one replaces your last in that region.',
      noteLabel: 'Shelters and their tags',
      roll: ['wis'],
      outcomes: threeTwoOne('pick'),
      options: ['Ambuscade: only those who know to seek it can find it', 'Vantage Point: Stay Sharp here is always a 10+', 'Sanctuary: +1 to Make Camp here'],
      modifiers: [
        { name: 'Vantage Point', moves: ['wilds/stay-sharp'], when: 'In a shelter with this tag', anyone: true, band: 'hit' },
        { name: 'Sanctuary', moves: ['wilds/make-camp'], when: 'In a shelter with this tag', anyone: true, by: 1 },
      ],
    },
  ]),
  compendiumClass('Leader', 38, 'Has come home from a journey with two or more followers, none dead and none deserted.', [
    {
      id: 'wilds/give-orders',
      name: 'Give Orders',
      text: 'With danger at hand, tell a friend or follower what to do.',
      roll: ['cha'],
      outcomes: { hit: { text: 'They have +1 ongoing while they obey.', effects: [{ ...orders, lasting: true }] }, partial: { text: 'They have +1 forward to obey.', effects: [{ ...orders, lasting: false }] } },
    },
    {
      id: 'wilds/inspire',
      name: 'Inspire',
      text: 'Stand and rally your allies against a known threat. While they face it, each hold gives a friend or follower a tag, even if you are down or dead.',
      roll: ['cha'],
      outcomes: threeTwoOne('hold'),
      options: ['Fearless: they hold firm where they would waver or run', 'Invincible: one damage roll that would drop them to 0 HP does nothing', 'Vengeful: once the threat fells you, they have +1 ongoing against it (never more)'],
    },
    { id: 'wilds/impress-the-locals', name: 'Impress the Locals', text: 'You add CHA to Recruit.', modifiers: [{ moves: ['wilds/recruit'], ability: 'cha' }] },
    {
      id: 'wilds/bring-em-back-alive',
      name: 'Bring ’Em Back Alive',
      text: 'Come home from a perilous trip with everyone whole: 1 XP, a better name in these parts, and +1 Loyalty for each of your followers, up to +3.',
      gives: { label: 'All home', effects: [{ does: 'xp' }, { does: 'loyalty', by: 1, target: 'party' }] },
    },
    {
      id: 'wilds/mourn-the-dead',
      name: 'Mourn the Dead',
      text: 'See that a dead companion gets the funeral they earned, and speak well of them.',
      roll: ['cha'],
      outcomes: { hit: { text: '+1 Loyalty for every follower there, up to +3.', effects: [{ ...mourning, target: 'party', label: '+1 Loyalty for every follower' }] }, partial: { text: '+1 Loyalty, up to +3, for one follower whom the GM picks.', effects: [{ ...mourning, target: 'one', group: '+1 Loyalty' }] } },
    },
  ]),
  compendiumClass('Scout', 39, 'Has made Scout Ahead on three trips out and home.', [
    {
      id: 'wilds/know-the-land',
      name: 'Know the Land',
      text: 'Name a region that you have travelled for a week or more: it is familiar, and you Spout Lore about it with WIS. Take this again for each new region.',
      noteLabel: 'Familiar region',
      repeatable: true,
      modifiers: [{ moves: ['dw/spout-lore'], when: 'About a familiar region', ability: 'wis' }],
    },
    {
      id: 'wilds/read-the-land',
      name: 'Read the Land',
      text: 'Look over the country from a good viewpoint and question the GM. Whatever you roll, acting on an answer gives +1 forward.',
      roll: ['wis'],
      outcomes: { hit: { ...survey.hit, effects: forward }, partial: { ...survey.partial, effects: forward }, miss: { ...survey.miss, effects: forward } },
      options: ['What threat waits out there?', 'Which way across is safest?', 'Where could I shelter?'],
    },
    {
      id: 'wilds/be-the-land',
      name: 'Be the Land',
      text: 'Say how you hide in a familiar region.',
      roll: ['dex'],
      outcomes: { hit: { text: 'You are all but unseen, and hard for any sense to find, unless you draw notice.' }, partial: { text: 'You are all but unseen, and hard for any sense to find, while you keep still.' } },
    },
    { id: 'wilds/sense-danger', name: 'Sense Danger', text: 'The GM must warn you when a hidden threat is about to strike. Then roll.', roll: ['wis'], outcomes: { hit: { text: 'You learn its direction, and have time for two actions.' }, partial: { text: 'You learn its direction, and have time for one action.' } } },
  ]),
];

export const moves: readonly CompendiumMove[] = COMPENDIUM_CLASSES.flatMap((one) => one.moves);
