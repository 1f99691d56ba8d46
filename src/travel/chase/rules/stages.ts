import { type Draft, refuse } from '../../../engine';
import { Chase, Runner, type Stage } from '../records';

export function stageOf({ stages, stage }: Pick<Chase, 'stages' | 'stage'>): Stage {
  return stages[stage] ?? stages.at(-1) ?? refuse('A chase needs a stage.');
}

export function onLastStage({ stages, stage }: Chase): boolean {
  return stage >= stages.length - 1;
}

export function withStage(stages: readonly Stage[], at: number, patch: Partial<Stage>): Stage[] {
  return stages.map((stage, index) => (index === at ? { ...stage, ...patch } : stage));
}

/** Everyone goes on together with their gaps kept, and the last runner starts at 0. Returns the new stage as text. */
export function nextStage(draft: Draft, chase: Chase, running: readonly Runner[]): string {
  const rear = Math.min(...running.map(({ distance }) => distance));
  for (const { id, distance } of running) draft.update(Runner, id, { distance: distance - rear });
  const next = draft.update(Chase, chase.id, { stage: chase.stage + 1 });
  const { target, complication } = stageOf(next);
  return `Stage ${next.stage + 1}, to ${target}${complication ? `: ${complication}` : '.'}`;
}
