import type { SearchSource } from '../../../engine';
import { monsterText } from '../../fight/rules/search-items';
import { bestiaryIn } from './entries';

export const searchItems: SearchSource = (records) =>
  bestiaryIn(records).map(({ id, monster }) => ({
    title: monster.name,
    category: 'Monster',
    text: monsterText(monster),
    icon: 'gi:wolf-head',
    linkable: true,
    preview: { monster, id },
    sheet: ['monster', id],
  }));
