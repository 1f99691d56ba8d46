import { CASTING } from '../../../content/dungeon-world/spells/casting';
import type { Spell } from '../../../content/dungeon-world/spells/spell';
import { findSpell, SPELLS, STONE_ROTE } from '../../../content/dungeon-world/spells/spells';
import { type Records, range } from '../../../engine';
import { ChosenSpell } from '../records';
import type { Caster } from './casters';

export const SPELLBOOK = 'dw/wizard-spellbook';

/** The moves that add one spell from beyond the class's own list. */
export const BORROWING_MOVES = {
  wizard: ['dw/wizard-human', 'dw/wizard-expanded-spellbook'],
  cleric: ['dw/cleric-human'],
} as const;

/** A spell as one caster has it. */
export interface KnownSpell {
  spell: Spell;
  /** The level that they prepare it at. */
  level: number;
  /** A cantrip or rote for them, which they have without choosing it. */
  free: boolean;
}

/** The highest level of each spell that a spellbook holds: three of level 1, then one for each level gained. */
export function spellbookLevels(level: number): number[] {
  return [1, 1, ...range(1, level)];
}

/** What they chose for a move. A spell chosen ahead for the next level is left out until they reach it. */
export function chosenFor(records: Records, { id, level, moves }: Caster, move: string): Spell[] {
  if (!moves.has(move)) return [];
  return records
    .where(ChosenSpell, 'character', id)
    .flatMap((chosen) => (chosen.move === move && findSpell(chosen.spell)) || [])
    .slice(0, move === SPELLBOOK ? spellbookLevels(level).length : 1);
}

/** A wizard's book, or a cleric's whole list, with what their moves add. Lowest level first. */
export function knownSpells(records: Records, caster: Caster): KnownSpell[] {
  const { freeSpells, loweringMoves } = CASTING[caster.class];
  const chosen = (moves: readonly string[]): Spell[] =>
    moves.flatMap((move) => chosenFor(records, caster, move));
  const madeFree = Object.entries(freeSpells).flatMap(
    ([move, spell]) => (caster.moves.has(move) && findSpell(spell)) || [],
  );
  const list = SPELLS.filter((spell) => spell.class === caster.class);
  const own =
    caster.class === 'wizard'
      ? [...list.filter(({ level }) => level === 0), ...chosen([SPELLBOOK])]
      : [...list, ...(caster.moves.has('dw/cleric-dwarf') ? [STONE_ROTE] : [])];
  const lowered = chosen(loweringMoves);
  return [...new Set([...own, ...madeFree, ...chosen(BORROWING_MOVES[caster.class])])]
    .map((spell) => {
      const free = spell.level === 0 || madeFree.includes(spell);
      return { spell, free, level: free ? 0 : spell.level - Number(lowered.includes(spell)) };
    })
    .sort((a, b) => a.level - b.level);
}
