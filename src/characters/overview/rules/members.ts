import { joinParts, type Records } from '../../../engine';
import { conditionsOf, isBearer } from '../../conditions/rules/conditions';
import { alliesIn, type Creature } from '../../party/rules/creatures';
import { activeParty } from '../../party/rules/parties';
import { statusOf } from '../../party/rules/status';

/** The active party's living characters and followers. */
export function partyMembers(records: Records): Creature[] {
  return alliesIn(records, activeParty(records)?.id ?? '');
}

/** What is wrong with them, with the conditions that are theirs alone. */
export function memberTroubles(records: Records, member: Creature): string {
  const conditions = conditionsOf(records, member.party).filter(
    (one) => !one.over && one.effect !== 'light' && isBearer(records, one, member.id),
  );
  return joinParts(statusOf(records, member), ...conditions.map(({ name }) => name));
}
