import { recordKey, type VaultSource } from '../../../engine';
import { monsterText } from '../../fight/rules/search-items';
import { Checklist, Funnel, OwnStarter } from '../records';
import { starterOf } from './starters';

const folder = 'Funnels';

export const vaultPages: VaultSource = (records) => [
  ...records.all(Funnel).map((funnel) => ({
    key: recordKey(funnel),
    folder,
    title: starterOf(records, funnel.starter)?.title ?? 'Funnel',
    properties: { type: 'funnel', playing: funnel.playing },
    sections: [
      { note: funnel.notes },
      ...funnel.answers.map(({ question, answer }) => ({ heading: question, note: answer })),
    ],
  })),
  ...records
    .all(Checklist)
    .filter(({ notes }) => notes)
    .map((plans) => ({
      key: recordKey(plans),
      folder,
      title: 'Funnel plans',
      sections: [{ note: plans.notes }],
    })),
  ...records.all(OwnStarter).map((starter) => ({
    key: `/funnel/starters/${starter.id}`,
    folder: 'Starters',
    title: starter.title,
    properties: { type: 'starter' },
    sections: [
      { text: starter.hook },
      { heading: 'Introduction', text: starter.intro },
      { heading: 'Note for the GM', text: starter.advice },
      { heading: 'Questions', list: starter.questions },
      { heading: 'Stakes', list: starter.stakes },
      { heading: 'Impressions', list: starter.impressions },
      ...starter.lists.map(({ title, entries }) => ({ heading: title, list: entries })),
      ...starter.moves.map(({ name, text, hit, partial, miss }) => ({
        heading: name,
        facts: [
          ['Trigger', text],
          ['10+', hit],
          ['7-9', partial],
          ['6-', miss],
        ] as const,
      })),
      {
        heading: 'Monsters',
        list: starter.monsters.map((monster) => `${monster.name}: ${monsterText(monster)}`),
      },
    ],
  })),
];
