import type { Records, VaultSection, VaultSource } from '../../../engine';
import { Character } from '../../party/records';
import { printedEntries } from './entries';

const SCORES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;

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
    const { player, race, occupation, level, xp, hp, armor, coins } = who;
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
        armor,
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
          table: [SCORES.map((score) => score.toUpperCase()), SCORES.map((score) => String(who[score]))],
        },
        { heading: 'Notes', note: who.notes },
        { heading: 'Shared notes', note: who.sharedNotes },
        ...printedSections(records, who),
      ],
    };
  });
