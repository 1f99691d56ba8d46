import type { Chance } from '../../../engine/chance';
import { moveText, rollMove } from '../../../engine/dice/move';
import type { Draft } from '../../../engine/draft';
import type { Move } from '../../../engine/moves';
import type { Records } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import { type Bonus, type Rolled, sumOf } from '../../moves/rules/roll';
import { encumbrance } from '../../party/rules/pack';
import { Follower } from '../records';
import { loadOf } from './followers';

export interface FollowerAttempt {
  id: string;
  move: Pick<Move, 'id' | 'name'>;
  bonuses?: readonly Bonus[];
}

/** An order rolls with Loyalty, and all else with Quality, which too heavy a pack hampers. */
export function followerBonuses(records: Records, { id, move, bonuses = [] }: FollowerAttempt): Bonus[] {
  const follower = records.get(Follower, id);
  const { penalty } = encumbrance(records, { id, coins: 0, load: loadOf(follower) });
  const own =
    move.id === 'wilds/order-follower'
      ? [{ name: 'Loyalty', by: follower.loyalty }]
      : [
          { name: 'Quality', by: follower.quality },
          { name: 'over Load', by: penalty },
        ];
  return [...own, ...bonuses].filter(({ by }) => by !== 0);
}

/** As `rollFor`, but its `character` is empty. */
export function rollForFollower(draft: Draft, attempt: FollowerAttempt, chance: Chance): Rolled {
  const { id, move } = attempt;
  const { name, hp } = draft.get(Follower, id);
  if (hp === 0) refuse(`${name} is out of the action.`);
  const bonuses = followerBonuses(draft, attempt);
  const roll = rollMove(sumOf(bonuses), chance, `${name}, ${move.name}`);
  const detail = { ...roll, character: '', follower: id, move: move.id, bonuses, taken: [] };
  return { text: `${roll.label}: ${moveText(roll)}`, topic: 'roll', detail };
}
