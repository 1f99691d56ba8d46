import { defineKind, defineSingleton, field, type Kind, type RecordOf } from '../../engine';

export const TOKEN_LIMIT = 99;
export const STAKE_LIMIT = 10;

/** A player's boon tokens. Those `staked` have left `tokens`, and go into the player's next roll. */
export const Boons = defineKind(
  'boons',
  { player: field.name, tokens: field.count(0, TOKEN_LIMIT), staked: field.count(0, STAKE_LIMIT) },
  {
    noun: ['player with boons', 'players with boons'],
    limit: 1000,
    players: {
      sees: ['player', 'tokens', 'staked'],
      changes: ['tokens', 'staked'],
      adds: true,
      access: (boons, player) => (boons.player === player ? 'change' : undefined),
    },
    onePer: ['player'],
    combine: (older, newer) => ({
      ...newer,
      tokens: Math.min(TOKEN_LIMIT, older.tokens + newer.tokens),
      staked: Math.min(STAKE_LIMIT, older.staked + newer.staked),
    }),
    labels: { tokens: 'Boons', staked: 'Boons staked' },
  },
);
export type Boons = RecordOf<typeof Boons>;

export const Banes = defineSingleton(
  'banes',
  { tokens: field.count(0, TOKEN_LIMIT) },
  { tokens: 0 },
  'pool of banes',
  { labels: { tokens: 'Banes' } },
);

export const kinds: Kind[] = [Boons, Banes];
