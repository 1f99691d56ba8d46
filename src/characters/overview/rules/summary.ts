import { joinParts, type Records, signed } from '../../../engine';
import { totalArmor } from '../../moves/rules/armor';
import { Character, Follower } from '../../party/records';
import type { Creature } from '../../party/rules/creatures';
import { spellsInForce } from '../../spells/rules/active';

// Apart from members.ts, as these need every move and spell, which the home screen does not load.

/** "Fighter 3 · 2 armor". */
export function memberSummary(records: Records, member: Creature): string {
  const character = records.find(Character, member.id);
  const follower = records.find(Follower, member.id);
  const armor = totalArmor(records, member);
  return joinParts(
    character && (character.calling ? `${character.calling} ${character.level}` : character.occupation),
    follower && `Loyalty ${signed(follower.loyalty)}`,
    armor > 0 && `${armor} armor`,
  );
}

export function memberSpells(records: Records, { id }: Creature): string {
  return joinParts(
    ...spellsInForce(records, id).map(
      ({ spell }) => `${spell.name} is ${spell.ongoing ? 'ongoing' : 'in force'}`,
    ),
  );
}
