import type { IconName } from '../../engine';

/** One part of an evening, with the screens that it uses. */
export interface HelpStep {
  title: string;
  icon: IconName;
  text: string;
  links: [label: string, to: string][];
}

export const GM_STEPS: readonly HelpStep[] = [
  {
    title: 'Prepare',
    icon: 'gi:bookmarklet',
    text: 'Write your own people, threads, fronts and handouts. Type @ in any note to link them. It all stays secret until you show it. Start the session when the table sits down.',
    links: [
      ['Sessions', '/sessions'],
      ['People', '/people'],
      ['Threads', '/threads'],
      ['Fronts', '/world/fronts'],
      ['Handouts', '/handouts'],
    ],
  },
  {
    title: 'Gather a party',
    icon: 'gi:pitchfork',
    text: 'A funnel gives each player a few level 0 villagers, and those who live become heroes. One tap rolls them all. Or start at level 1.',
    links: [
      ['Muster', '/muster'],
      ['New character', '/new-character'],
    ],
  },
  {
    title: 'Hand them over',
    icon: 'gi:trade',
    text: 'Link the players’ devices on the table’s Wi-Fi, and wounds and rolls pass at once. With no Wi-Fi, share parcels. Print sheets for the rest, or run them all from here.',
    links: [
      ['Link', '/link'],
      ['Share', '/share'],
      ['Print', '/print'],
    ],
  },
  {
    title: 'Set the scene',
    icon: 'gi:dungeon-gate',
    text: 'Pick a starter, deal or draw a dungeon, or take the road. Fates rolls a name or a discovery when you need one.',
    links: [
      ['Funnel', '/funnel'],
      ['Dungeons', '/dungeons'],
      ['Travel', '/travel'],
      ['World', '/world'],
      ['Fates', '/fates'],
    ],
  },
  {
    title: 'Play',
    icon: 'gi:crossed-swords',
    text: 'Tap an ability to roll it, or enter what real dice showed. Each step is saved at once, and Undo takes it back. Whatever is running waits on the home screen.',
    links: [
      ['Party', '/party'],
      ['Fight', '/fight'],
      ['Chase', '/chase'],
      ['Rules', '/rules'],
      ['Camp', '/camp'],
    ],
  },
  {
    title: 'End the session',
    icon: 'gi:scroll-quill',
    text: 'Take in the players’ changes and mark XP. The recap writes itself, for you to edit and share. Then back up: the campaign is kept on this device alone.',
    links: [
      ['End of Session', '/party?session=1'],
      ['Recap', '/sessions'],
      ['Journal', '/journal'],
      ['Back up', '/help?backup=1'],
    ],
  },
];

export const PLAYER_STEPS: readonly HelpStep[] = [
  {
    title: 'Get your characters',
    icon: 'gi:three-friends',
    text: 'Tap “I am a player” on the first screen. Then join the GM’s link or scan their parcel, or make your own and hand them in.',
    links: [
      ['Link', '/link'],
      ['Share', '/share'],
      ['Muster', '/muster'],
      ['New character', '/new-character'],
    ],
  },
  {
    title: 'Play',
    icon: 'gi:crossed-swords',
    text: 'Tap an ability to roll it, and a name for the whole sheet. The rest of the party shows under your own characters.',
    links: [
      ['Characters', '/'],
      ['Moves', '/rules'],
      ['Spells', '/spells'],
      ['Shop', '/shop'],
    ],
  },
  {
    title: 'Keep notes',
    icon: 'gi:scroll-quill',
    text: 'Your journal holds your steps and what you saw of the GM’s. A note stays on your device unless you share it.',
    links: [
      ['Journal', '/journal'],
      ['Recaps', '/recaps'],
    ],
  },
  {
    title: 'Hand in',
    icon: 'gi:trade',
    text: 'While you are linked, this is done for you. Otherwise, at a break or at the end, show the GM your code and scan theirs. Both sides’ changes are kept.',
    links: [
      ['Share', '/share'],
      ['Back up', '/help?backup=1'],
    ],
  },
];

export const KEYS: readonly [key: string, effect: string][] = [
  ['/', 'Search'],
  ['r', 'Roll dice'],
  ['Ctrl+Z', 'Undo'],
  ['Esc', 'Close a sheet'],
];
