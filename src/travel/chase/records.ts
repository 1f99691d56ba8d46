import * as v from 'valibot';
import { defineKind, field, type Kind, type RecordOf, withChanges } from '../../engine';

export const RUNNER_LIMIT = 40;
export const TARGET_LIMIT = 999;
export const DISTANCE_LIMIT = 9999;
export const SPEED_LIMIT = 999;
export const RATE_LIMIT = 99;
export const STAGE_LIMIT = 12;

const stage = v.object({ target: field.whole(1, TARGET_LIMIT), complication: v.optional(field.line) });
export type Stage = v.InferOutput<typeof stage>;

export const Chase = defineKind(
  'chase',
  {
    contest: v.picklist(['chase', 'race']),
    stages: v.pipe(
      field.list(stage, STAGE_LIMIT),
      v.check((all) => all.length > 0, 'cannot be empty'),
    ),
    /** The stage being run, from 0. */
    stage: field.whole(0, STAGE_LIMIT - 1),
    /** Whether a catch takes a test. */
    tested: field.flag,
    /** The head start that each quarry was given. */
    lead: field.whole(0, TARGET_LIMIT),
    round: field.whole(1, 99_999),
    over: field.flag,
  },
  {
    limit: 2000,
    repair: (chase) => withChanges(chase, { stage: Math.min(chase.stage, chase.stages.length - 1) }),
    labels: { lead: 'Head start', over: 'Ended' },
  },
);
export type Chase = RecordOf<typeof Chase>;

export const Runner = defineKind(
  'runner',
  {
    chase: field.ref,
    /** A creature's id: a member of the party, or a foe in the fight. */
    character: v.optional(field.ref),
    name: field.name,
    icon: field.icon,
    role: v.picklist(['quarry', 'pursuer', 'racer']),
    speed: field.whole(0, SPEED_LIMIT),
    /** Distance a round. The book calls both this and `distance` DP. */
    rate: field.whole(0, RATE_LIMIT),
    distance: field.whole(0, DISTANCE_LIMIT),
    /** Whether they have had this round's turn. Kept by each runner, so the order may change mid-round. */
    acted: field.flag,
    // These three apply on the runner's next turn.
    impeded: field.count(0, 999),
    hazards: field.count(0, 999),
    shortcut: v.optional(v.picklist(['found', 'lost'])),
    /** Set for a quarry who has beaten this round's catch. */
    slipped: v.optional(field.flag),
    fate: v.optional(v.picklist(['caught', 'escaped', 'won', 'tied', 'out'])),
  },
  {
    limit: 80_000,
    scope: 'chase',
    owner: { chase: ['chase'] },
    labels: { rate: 'DP a round', distance: 'DP' },
  },
);
export type Runner = RecordOf<typeof Runner>;
export type Role = Runner['role'];
export type Fate = NonNullable<Runner['fate']>;

export const kinds: Kind[] = [Chase, Runner];
