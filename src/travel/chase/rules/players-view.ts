import * as v from 'valibot';
import { field, pick, type Records } from '../../../engine';
import { Chase, DISTANCE_LIMIT, RATE_LIMIT, RUNNER_LIMIT, TARGET_LIMIT } from '../records';
import { moveEnd, runnersOf, whoseTurn } from './runners';
import { stageOf } from './stages';
import { chaseHeading, chaseUnderWay } from './under-way';

const distance = field.whole(0, DISTANCE_LIMIT);
const laneSchema = v.object({
  name: field.name,
  icon: field.icon,
  role: v.picklist(['quarry', 'pursuer', 'racer']),
  rate: field.whole(0, RATE_LIMIT),
  distance,
  impeded: field.whole(0, 999),
  hazards: field.whole(0, 999),
  shortcut: v.optional(v.picklist(['found', 'lost'])),
  fate: v.optional(v.picklist(['caught', 'escaped', 'won', 'tied', 'out'])),
});
export type LaneRunner = v.InferOutput<typeof laneSchema>;
const LANE_FIELDS = Object.keys(laneSchema.entries) as (keyof LaneRunner)[];

export const chaseViewSchema = v.object({
  title: field.name,
  target: field.whole(1, TARGET_LIMIT),
  /** `to` is where the move of the runner who is up will end. */
  lanes: field.list(v.object({ runner: laneSchema, to: v.optional(distance) }), RUNNER_LIMIT),
});
export type ChaseView = v.InferOutput<typeof chaseViewSchema>;

/** The running chase, or else the last, as the table sees it. The stages' complications are the GM's. */
export function chaseView(records: Records): ChaseView | undefined {
  const chase = chaseUnderWay(records) ?? records.all(Chase).at(-1);
  if (!chase) return undefined;
  const runners = runnersOf(records, chase.id);
  const up = chase.over ? undefined : whoseTurn(runners);
  return {
    title: chaseHeading(chase),
    target: stageOf(chase).target,
    lanes: runners.slice(0, RUNNER_LIMIT).map((runner) => ({
      runner: pick(runner, LANE_FIELDS) as unknown as LaneRunner,
      to: runner === up ? moveEnd(runner, runners) : undefined,
    })),
  };
}
