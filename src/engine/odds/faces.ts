import { covers, facesOf, type Pool } from '../dice/terms';
import { sum } from '../numbers';

export interface FaceChance {
  /** What it adds to the total if kept: its value, or 1 or 0 when counting successes. */
  score: number;
  chance: number;
  explodes: boolean;
}

/** What one die of the pool can show once its re-rolls are done, lowest first. */
export function faceChances({ sides, reroll, explode, success }: Pool): FaceChance[] {
  const values = facesOf(sides);
  const remains = (value: number): boolean => !reroll || !covers(reroll, value);
  const remaining = values.filter(remains).length;
  const chanceOf = (value: number): number =>
    reroll?.once
      ? (Number(remains(value)) + 1 - remaining / values.length) / values.length
      : Number(remains(value)) / remaining;
  return values
    .map((value) => ({
      score: success ? Number(covers(success, value)) : value,
      chance: chanceOf(value),
      explodes: explode !== undefined && covers(explode, value),
    }))
    .filter(({ chance }) => chance > 0);
}

export function chanceOfAny(faces: readonly FaceChance[]): number {
  return sum(faces.map(({ chance }) => chance));
}

/** How far apart the lowest and highest scores are. */
export function scoreRange(faces: readonly FaceChance[]): number {
  const scores = faces.map(({ score }) => score);
  return scores.length > 0 ? Math.max(...scores) - Math.min(...scores) : 0;
}
