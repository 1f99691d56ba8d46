import { joinParts, type Records, signed } from '../../../engine';
import { conditionsOf, isBearer } from '../../conditions/rules/conditions';
import { totalArmor } from '../../moves/rules/armor';
import { Character, Follower } from '../../party/records';
import { alliesIn, type Creature } from '../../party/rules/creatures';
import { activeParty } from '../../party/rules/parties';
import { statusOf } from '../../party/rules/status';
import { spellsInForce } from '../../spells/rules/active';

/** The active party's living characters and followers. */
export function partyMembers(records: Records): Creature[] {
  return alliesIn(records, activeParty(records)?.id ?? '');
}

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

/** What is wrong with them, with the conditions that are theirs alone. */
export function memberTroubles(records: Records, member: Creature): string {
  const conditions = conditionsOf(records, member.party).filter(
    (one) => !one.over && one.effect !== 'light' && isBearer(records, one, member.id),
  );
  return joinParts(statusOf(records, member), ...conditions.map(({ name }) => name));
}

export function memberSpells(records: Records, { id }: Creature): string {
  return joinParts(
    ...spellsInForce(records, id).map(
      ({ spell }) => `${spell.name} is ${spell.ongoing ? 'ongoing' : 'in force'}`,
    ),
  );
}
