import { STARTERS } from '../../../content/funnel-world/starters/starters';
import { type IconName, joinParts, type SearchSource } from '../../../engine';
import { Funnel, OwnStarter } from '../records';
import { starterOf } from './starters';

const LIST = '/funnel/starters';
const icon: IconName = 'gi:pitchfork';

export const searchItems: SearchSource = (records) => [
  ...records.all(Funnel).map(({ starter, playing, notes, answers }) => ({
    title: starterOf(records, starter)?.title ?? 'Funnel',
    category: playing ? 'Funnel in play' : 'Funnel put aside',
    text: joinParts(notes, ...answers.map(({ answer }) => answer)),
    icon,
    to: playing ? '/funnel' : LIST,
  })),
  ...records.all(OwnStarter).map(({ id, title, hook, intro }) => ({
    title,
    category: 'Your starter',
    text: joinParts(hook, intro),
    icon,
    to: `${LIST}/${id}`,
  })),
  ...STARTERS.map(({ title, hook }) => ({
    title,
    category: 'Funnel starter',
    text: hook,
    icon,
    rank: 1,
    to: LIST,
  })),
];
