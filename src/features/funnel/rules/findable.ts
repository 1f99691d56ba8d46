import { type Findable, type Finder, textOf } from '../../../engine/findable';
import { Funnel, OwnStarter } from '../records';
import { STARTERS } from '../tables/starters';
import { starterOf } from './starters';

const LIST = '/funnel/starters';
const icon = 'gi:pitchfork';

export const findable: Finder = (records) => [
  ...records.all(Funnel).map(
    ({ starter, playing, notes, answers }): Findable => ({
      title: starterOf(records, starter)?.title ?? 'Funnel',
      sort: playing ? 'Funnel in play' : 'Funnel put aside',
      text: textOf(notes, ...answers.map(({ answer }) => answer)),
      icon,
      to: playing ? '/funnel' : LIST,
    }),
  ),
  ...records.all(OwnStarter).map(
    ({ id, title, hook, intro }): Findable => ({
      title,
      sort: 'Your starter',
      text: textOf(hook, intro),
      icon,
      to: `${LIST}/${id}`,
    }),
  ),
  ...STARTERS.map(
    ({ title, hook }): Findable => ({ title, sort: 'Funnel starter', text: hook, icon, rank: 1, to: LIST }),
  ),
];
