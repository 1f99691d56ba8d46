import { CASTING } from '../../../content/dungeon-world/spells/casting';
import type { CasterClass, Spell } from '../../../content/dungeon-world/spells/spell';
import { capitalised, joinParts } from '../../../engine';
import type { KnownSpell } from './known';

export function levelName(level: number, casterClass: CasterClass): string {
  return level === 0 ? CASTING[casterClass].cantrip : `Level ${level}`;
}

/** "Summoning · Ongoing". */
export function spellTags({ school, ongoing }: Spell): string {
  return joinParts(school, ongoing && 'Ongoing');
}

/** "Wizard · Level 5 · Summoning · Ongoing". */
export function spellDetail(spell: Spell): string {
  return joinParts(capitalised(spell.class), levelName(spell.level, spell.class), spellTags(spell));
}

/** The same without the class, at the level that this caster prepares it. */
export function knownDetail({ spell, level, free }: KnownSpell, casterClass: CasterClass): string {
  const lowered = level < spell.level ? `, prepared as ${level}` : '';
  return joinParts(free ? levelName(0, casterClass) : `Level ${spell.level}${lowered}`, spellTags(spell));
}
