import type { VaultSource } from '../../../engine';
import { numberAppearingDice } from '../../bestiary/rules/number-appearing';
import { Encounter } from '../records';
import { encounterKey, encounterTitle, groupsOf } from './describe';

export const vaultPages: VaultSource = (records) =>
  records.all(Encounter).map((encounter) => {
    const rows = groupsOf(records, encounter.id).map(({ monster, count }) =>
      [
        monster.name,
        count ?? numberAppearingDice(monster) ?? 1,
        monster.hp,
        monster.armor,
        monster.damage,
      ].map(String),
    );
    return {
      key: encounterKey(encounter),
      folder: 'Encounters',
      title: encounterTitle(records, encounter),
      properties: { fought: encounter.fought },
      sections: [
        { note: encounter.notes },
        { table: rows.length > 0 ? [['Creature', 'Number', 'HP', 'Armor', 'Damage'], ...rows] : [] },
      ],
    };
  });
