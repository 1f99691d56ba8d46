import { counted, joinParts, linkTo, type MonsterStats, plainNote, type Records } from '../../../engine';
import { Monster } from '../../bestiary/records';
import { statsFrom } from '../../bestiary/rules/maker';
import { numberAppearingDice } from '../../bestiary/rules/number-appearing';
import { Encounter, EncounterGroup } from '../records';

export function encountersIn(records: Records, owner: string): Encounter[] {
  return records.where(Encounter, 'owner', owner);
}

/** An encounter's creatures, with the GM's own monsters as they are now. */
export function groupsOf(records: Records, encounter: string): EncounterGroup[] {
  return records.where(EncounterGroup, 'owner', encounter).map((group) => {
    const own = group.source && records.find(Monster, group.source);
    const monster: MonsterStats = own ? statsFrom(own) : group.monster;
    return { ...group, monster };
  });
}

/** "Goblin × 4d6, Ogre". */
function creaturesText(records: Records, encounter: string): string {
  return groupsOf(records, encounter)
    .map(({ monster, count }) => {
      const number = count ?? numberAppearingDice(monster) ?? 1;
      return number === 1 ? monster.name : `${monster.name} × ${number}`;
    })
    .join(', ');
}

export function encounterTitle(records: Records, { id, name }: Encounter): string {
  return name || creaturesText(records, id) || 'Encounter';
}

/** What its title leaves out: "Goblin × 4 · Fought 2 times". */
export function encounterDetail(records: Records, { id, name, fought }: Encounter): string {
  return joinParts(
    name && creaturesText(records, id),
    fought > 0 && `Fought ${fought === 1 ? 'once' : counted(fought, 'time')}`,
  );
}

/** One line for each encounter in a room, area or place, for print. */
export function encounterLines(records: Records, owner: string): string[] {
  return encountersIn(records, owner).map((encounter) =>
    joinParts(
      encounterTitle(records, encounter),
      encounterDetail(records, encounter),
      plainNote(encounter.notes),
    ),
  );
}

/** The key of its search item. */
export const encounterKey = ({ id }: Encounter): string => `encounter:${id}`;

/** A link to each encounter in a room, area or place, for its page in the vault. */
export function encounterLinks(records: Records, owner: string): string[] {
  return encountersIn(records, owner).map((encounter) =>
    linkTo({ key: encounterKey(encounter), name: encounterTitle(records, encounter) }),
  );
}
