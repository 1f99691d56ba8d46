import { capitalised } from '../../../engine';
import { CLERIC_SPELLS } from './cleric';
import type { CasterClass, Spell, SpellEntry } from './spell';
import { WIZARD_SPELLS } from './wizard';

function spellList(of: CasterClass, entries: readonly SpellEntry[]): Spell[] {
  return entries.map((entry) => ({
    ...entry,
    id: `dw/${of}-spell-${entry.name.toLowerCase().replaceAll(' ', '-')}`,
    class: of,
    book: 'dw',
    page: `${capitalised(of)} Spells`,
  }));
}

export const SPELLS: readonly Spell[] = [...spellList('wizard', WIZARD_SPELLS), ...spellList('cleric', CLERIC_SPELLS)];

export function findSpell(id: string | undefined): Spell | undefined {
  return SPELLS.find((spell) => spell.id === id);
}
