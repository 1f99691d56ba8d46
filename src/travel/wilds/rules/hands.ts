import { Follower } from '../../../characters/followers/records';
import { followersCamp, followersOf } from '../../../characters/followers/rules/followers';
import { bonusesFor, sumOf } from '../../../characters/moves/rules/roll';
import { livingIn } from '../../../characters/party/rules/parties';
import type { Draft } from '../../../engine/draft';
import type { Move } from '../../../engine/moves';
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

export function modifierFor(records: Records, { id }: Hand, move: Move): number {
  return sumOf(bonusesFor(records, { id, move }));
}

/** The followers' night. Those who had no water do not heal. */
export function restFollowers(draft: Draft, party: string, thirsty: readonly Hand[]): string[] {
  const dry = followersOf(draft, party).filter(({ id }) => thirsty.some((hand) => hand.id === id));
  const news = followersCamp(draft, party);
  for (const { id, hp } of dry) draft.update(Follower, id, { hp });
  return news.filter((line) => !dry.some(({ name }) => line.startsWith(name)));
}
