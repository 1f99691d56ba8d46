import { STARTER_MONSTERS } from '../../../content/funnel-world/starters/monsters';
import { WILDS_MONSTERS } from '../../../content/perilous-wilds/bestiary/samples';
import type { SearchSource } from '../../../engine';
import { monsterText } from '../../fight/rules/search-items';
import { Monster } from '../records';
import { statsFrom } from './maker';

export const searchItems: SearchSource = (records) =>
  [
    ...records.all(Monster).map((choices) => ({ id: choices.id, stats: statsFrom(choices) })),
    ...[...WILDS_MONSTERS, ...STARTER_MONSTERS].map((stats) => ({ id: stats.name, stats })),
  ].map(({ id, stats }) => ({
    title: stats.name,
    category: 'Monster',
    text: monsterText(stats),
    icon: 'gi:wolf-head',
    to: `/monsters?monster=${encodeURIComponent(id)}`,
  }));
