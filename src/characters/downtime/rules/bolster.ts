import type { Draft, Outcome } from '../../../engine';
import { Character, PREPARATION_LIMIT } from '../../party/records';
import { requireActive } from '../../party/rules/creatures';

/** The preparation that each length of study gives. */
export const STUDY = { 'A week or two': 1, 'A month or more': 3 } as const;

export function bolster(draft: Draft, { id, time }: { id: string; time: keyof typeof STUDY }): Outcome {
  const { name } = requireActive(draft, id);
  const preparation = Math.min(PREPARATION_LIMIT, (draft.get(Character, id).preparation ?? 0) + STUDY[time]);
  draft.update(Character, id, { preparation });
  return { text: `Bolster. ${name} has ${preparation} preparation` };
}
