import type { Records, VaultSection, VaultSource } from '../../../engine';
import { ABILITIES } from '../../../engine';
import { armorOf } from '../../moves/rules/armor';
import { Character } from '../../party/records';
import { printedEntries } from './entries';

/** Bonds, gear, moves and spells, as they are printed. */
function printedSections(records: Records, who: Character): VaultSection[] {
  const entries = printedEntries(records, who);
  return [...new Set(entries.map(({ heading }) => heading))].map((heading) => ({
    heading,
    list: entries
      .filter((entry) => entry.heading === heading)
      .map(({ name, text }) => [name, text].filter(Boolean).join(': ')),
  }));
}

export const vaultPages: VaultSource = (records) =>
  records.all(Character).map((who) => {
    const { player, race, occupation, level, xp, hp, coins } = who;
    return {
      key: `/party/${who.id}`,
      folder: 'Characters',
      title: who.name,
      properties: {
        type: 'character',
        player,
        class: who.calling,
        race,
        occupation,
        level,
        xp,
        hp,
        'max-hp': who.maxHp,
        armor: armorOf(records, who.id),
        coins,
        dead: who.death !== undefined,
      },
      sections: [
        {
          facts: [
            ['Gender', who.gender],
            ['Looks', who.looks],
            ['Personality', who.personality],
            ['Bond', who.bond],
            ['Luck', who.luc],
            ['Damage', `d${who.damage}`],
            ['Death', who.death],
          ],
          table: [
            ABILITIES.map((score) => score.toUpperCase()),
            ABILITIES.map((score) => String(who[score])),
          ],
        },
        { heading: 'Notes', note: who.notes },
        { heading: 'Shared notes', note: who.sharedNotes },
        ...printedSections(records, who),
      ],
    };
  });
