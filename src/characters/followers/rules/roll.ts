import type { Chance } from '../../../engine/chance';
import { moveText, rollMove } from '../../../engine/dice/move';
import type { Draft } from '../../../engine/draft';
import type { Move } from '../../../engine/moves';
import type { Records } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import { spendTweaks, tweaksOn } from '../../compendium/rules/tweaks';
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
          ...tweaksOn(records, id, move.id, follower.party).map(({ name, by = 0 }) => ({ name, by })),
        ];
  return [...own, ...bonuses].filter(({ by }) => by !== 0);
}

/** As `rollFor`, but its `character` is empty. */
export function rollForFollower(draft: Draft, attempt: FollowerAttempt, chance: Chance): Rolled {
  const { id, move } = attempt;
  const { name, hp, party } = draft.get(Follower, id);
  if (hp === 0) refuse(`${name} is out of the action.`);
  const bonuses = followerBonuses(draft, attempt);
  const thrown = rollMove(sumOf(bonuses), chance, `${name}, ${move.name}`);
  const sure = tweaksOn(draft, id, move.id, party).find(({ band }) => band);
  const roll = sure?.band
    ? { ...thrown, band: sure.band, tweaks: [{ name: sure.name, band: sure.band }] }
    : thrown;
  if (move.id !== 'wilds/order-follower') spendTweaks(draft, id, move.id, party);
  const detail = { ...roll, character: '', follower: id, move: move.id, bonuses, taken: [] };
  return { text: `${roll.label}: ${moveText(roll)}`, topic: 'roll', detail };
}
