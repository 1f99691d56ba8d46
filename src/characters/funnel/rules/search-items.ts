import { STARTERS } from '../../../content/funnel-world/starters/starters';
import { type IconName, joinParts, recordKey, type SearchSource } from '../../../engine';
import { Checklist, Funnel, OwnStarter } from '../records';
import { starterOf } from './starters';

const LIST = '/funnel/starters';
const icon: IconName = 'gi:pitchfork';

export const searchItems: SearchSource = (records) => [
  ...records.all(Funnel).map((funnel) => ({
    key: recordKey(funnel),
    title: starterOf(records, funnel.starter)?.title ?? 'Funnel',
    category: funnel.playing ? 'Funnel in play' : 'Funnel put aside',
    text: joinParts(funnel.notes, ...funnel.answers.map(({ answer }) => answer)),
    icon,
    to: funnel.playing ? '/funnel' : LIST,
  })),
  ...records.all(Checklist).map((plans) => ({
    key: recordKey(plans),
    title: 'Funnel plans',
    category: 'Funnel',
    text: plans.notes,
    icon,
    to: '/funnel/checklist',
  })),
  ...records.all(OwnStarter).map(({ id, title, hook, intro }) => ({
    title,
    category: 'Your starter',
    text: joinParts(hook, intro),
    icon,
    to: `${LIST}/${id}`,
  })),
  ...STARTERS.map(({ id, title, hook }) => ({
    key: `starter:${id}`,
    title,
    category: 'Funnel starter',
    text: hook,
    icon,
    rank: 1,
    to: LIST,
  })),
];
