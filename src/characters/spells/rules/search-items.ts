import { SPELLS } from '../../../content/dungeon-world/spells/spells';
import { joinParts, type SearchSource } from '../../../engine';
import { spellDetail } from './wording';

export const searchItems: SearchSource = () =>
  SPELLS.map((spell) => ({
    title: spell.name,
    category: joinParts('Spell', spellDetail(spell)),
    text: spell.text,
    icon: 'gi:spell-book',
    rank: 1,
    preview: { text: spell.text },
    to: `/spells?class=${spell.class}&spell=${spell.id}`,
  }));
