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

/** The dwarf cleric's rote. It is on no list, and is apart from the level 5 spell, which a dwarf may also be granted. */
export const STONE_ROTE: Spell = { id: 'dw/cleric-spell-words-of-the-unspeaking-stone', name: 'Words of the Unspeaking (stone)', class: 'cleric', level: 0, text: 'Touch stone, and its spirit answers three questions as well as it can.', book: 'dw', page: 'Cleric' };

const BY_ID = new Map([...SPELLS, STONE_ROTE].map((spell) => [spell.id, spell]));

export function findSpell(id: string | undefined): Spell | undefined {
  return BY_ID.get(id ?? '');
}
