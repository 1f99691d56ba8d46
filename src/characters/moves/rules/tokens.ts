import { Campaign, counted, type Draft, type Outcome, type Records, refuse, sum } from '../../../engine';
import { Banes, Boons, STAKE_LIMIT, TOKEN_LIMIT } from '../records';

export function boonsOf(records: Records, player: string): Boons | undefined {
  return records.where(Boons, 'player', player)[0];
}

export function playerName(player: string): string {
  return player || 'The table';
}

export function grantBoon(draft: Draft, player: string): Outcome {
  const { id, tokens, staked } = boonsOf(draft, player) ?? draft.add(Boons, { player, tokens: 0, staked: 0 });
  if (tokens + staked >= TOKEN_LIMIT) refuse(`A player can hold at most ${TOKEN_LIMIT} boons.`);
  draft.update(Boons, id, { tokens: tokens + 1 });
  return { text: `${playerName(player)} gained a boon: ${tokens + 1} in hand` };
}

/** Puts boons towards the player's next roll, or takes them back if `by` is negative. */
export function stakeBoons(draft: Draft, { player, by }: { player: string; by: number }): Outcome {
  const boons = boonsOf(draft, player);
  if (!boons || boons.tokens < by) refuse(`${playerName(player)} has too few boons.`);
  const staked = boons.staked + by;
  if (staked > STAKE_LIMIT) refuse(`One roll takes at most ${STAKE_LIMIT} boons.`);
  draft.update(Boons, boons.id, { tokens: boons.tokens - by, staked });
  return { text: `${playerName(player)} has ${counted(staked, 'boon')} on the next roll` };
}

/** Uses up what the player has staked, and returns the number of extra dice. */
export function spendStakedBoons(draft: Draft, player: string): number {
  const boons = draft.one(Campaign).boons ? boonsOf(draft, player) : undefined;
  if (boons) draft.update(Boons, boons.id, { staked: 0 });
  return boons?.staked ?? 0;
}

/** Boons last one session. Returns how many were lost. */
export function clearBoons(draft: Draft): number {
  const all = draft.all(Boons);
  for (const { id } of all) draft.remove(Boons, id);
  return sum(all.map(({ tokens, staked }) => tokens + staked));
}

export function changeBanes(draft: Draft, by: number): Outcome {
  const tokens = draft.one(Banes).tokens + by;
  if (tokens < 0) refuse('The GM has no bane to spend.');
  if (tokens > TOKEN_LIMIT) refuse(`The GM can hold at most ${TOKEN_LIMIT} banes.`);
  draft.set(Banes, { tokens });
  return { text: `The GM ${by > 0 ? 'took' : 'spent'} ${counted(Math.abs(by), 'bane')}: ${tokens} in hand` };
}
