import { capitalised, type Records } from '../../../engine';
import { castersOf } from './casters';
import { knownSpells } from './known';
import { readySpells } from './prepare';
import { knownDetail } from './wording';

export interface PrintedSpells {
  heading: string;
  spells: { name: string; detail: string; text: string; prepared: boolean }[];
}

/** A wizard's whole book, or all that a cleric could be granted, so that they can prepare on paper. */
export function printedSpells(records: Records, id: string): PrintedSpells[] {
  return castersOf(records, id).map((caster) => {
    const ready = readySpells(records, caster).map(({ spell }) => spell);
    return {
      heading: `${capitalised(caster.class)} spells`,
      spells: knownSpells(records, caster)
        .filter(({ level }) => caster.class === 'wizard' || level <= caster.level)
        .map((known) => ({
          name: known.spell.name,
          detail: knownDetail(known, caster.class),
          text: known.spell.text,
          prepared: ready.includes(known.spell),
        })),
    };
  });
}
