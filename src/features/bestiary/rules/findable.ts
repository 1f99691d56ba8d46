import type { Finder } from '../../../engine/findable';
import { monsterText } from '../../fight/rules/findable';
import { STARTER_MONSTERS } from '../../funnel/tables/monsters';
import { Monster } from '../records';
import { WILDS_MONSTERS } from '../tables/samples';
import { statsFrom } from './maker';

export const findable: Finder = (records) =>
  [
    ...records.all(Monster).map((recipe) => ({ id: recipe.id, stats: statsFrom(recipe) })),
    ...[...WILDS_MONSTERS, ...STARTER_MONSTERS].map((stats) => ({ id: stats.name, stats })),
  ].map(({ id, stats }) => ({
    title: stats.name,
    sort: 'Monster',
    text: monsterText(stats),
    icon: 'gi:wolf-head',
    to: `/monsters?monster=${encodeURIComponent(id)}`,
  }));
