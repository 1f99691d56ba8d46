import { spendTweaks, tweaksOn } from '../../../characters/compendium/rules/tweaks';
import { Follower } from '../../../characters/followers/records';
import { followersCamp, followersOf } from '../../../characters/followers/rules/followers';
import { followerBonuses, rollForFollower } from '../../../characters/followers/rules/roll';
import { bonusesFor, rollFor, rollUnowned, sumOf } from '../../../characters/moves/rules/roll';
import { livingIn } from '../../../characters/party/rules/parties';
import type { Chance } from '../../../engine/chance';
import type { MoveRoll } from '../../../engine/dice/move';
import type { Draft } from '../../../engine/draft';
import type { Move } from '../../../engine/moves';
import { sum } from '../../../engine/numbers';
import type { Records } from '../../../engine/records';

/** Anyone who can take a role: a character or a follower. */
export interface Hand {
  id: string;
  name: string;
  wounds: number;
  follower: boolean;
}

export function handsOf(records: Records, party: string): Hand[] {
  return [...livingIn(records, party), ...followersOf(records, party).filter(({ hp }) => hp > 0)].map(
    ({ id, name, hp, maxHp, kind }) => ({ id, name, wounds: maxHp - hp, follower: kind === Follower.name }),
  );
}

export function modifierFor(records: Records, { id, follower }: Hand, move: Move): number {
  const ability = move.roll?.[0];
  if (!follower) return sumOf(bonusesFor(records, { id, ability, move }));
  return ability
    ? sumOf(followerBonuses(records, { id, move }))
    : sum(tweaksOn(records, id, move.id, records.get(Follower, id).party).map(({ by = 0 }) => by));
}

/** A follower's Quality stands in for an ability, so it is not added to a roll of +nothing. */
export function rollHand(draft: Draft, hand: Hand, move: Move, chance: Chance): MoveRoll {
  const { id, follower } = hand;
  const ability = move.roll?.[0];
  if (!follower) return rollFor(draft, { id, ability, move }, chance).detail;
  if (ability) return rollForFollower(draft, { id, move }, chance).detail;
  const by = modifierFor(draft, hand, move);
  spendTweaks(draft, id, move.id, draft.get(Follower, id).party);
  return rollUnowned(draft, { move, by }, chance).detail;
}

/** The followers' night. Those who had no water do not heal. */
export function restFollowers(draft: Draft, party: string, thirsty: readonly Hand[]): string[] {
  const dry = followersOf(draft, party).filter(({ id }) => thirsty.some((hand) => hand.id === id));
  const news = followersCamp(draft, party);
  for (const { id, hp } of dry) draft.update(Follower, id, { hp });
  return news.filter((line) => !dry.some(({ name }) => line.startsWith(name)));
}
