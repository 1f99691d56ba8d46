import { CATALOGUE } from '../../../content/dungeon-world/equipment/catalogue';
import { joinParts, type SearchSource } from '../../../engine';
import { entryDetails, entryTags, listPriceText } from './listing';
import { isSold } from './market';

export const searchItems: SearchSource = () =>
  CATALOGUE.map((entry) => ({
    title: entry.name,
    category: `Shop: ${entry.group}`,
    text: joinParts(listPriceText(entry), entryDetails(entry), entry.text),
    icon: 'gi:two-coins',
    rank: 3,
    gm: !isSold(entry),
    preview: { text: joinParts(listPriceText(entry), entry.text), tags: entryTags(entry) },
    to: `/shop?${new URLSearchParams({ group: entry.group, entry: entry.name })}`,
  }));
