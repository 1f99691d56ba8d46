import { sum } from '../numbers';
import { binomial, type Distribution, mix, type WeightedDistribution, ZERO } from './distribution';
import { type FaceChance, scoreRange } from './faces';

/** A pool after its explosions: so many dice that did not explode, so many that did, and how many count. */
export interface KeptPool {
  unexploded: number;
  exploded: number;
  keep: number;
}

export function workToKeep(faces: readonly FaceChance[], { unexploded, exploded, keep }: KeptPool): number {
  const states = Math.min(keep, unexploded + 1) * Math.min(keep, exploded + 1);
  const length = (keep * scoreRange(faces)) / 3 + 100;
  return sum(
    faces.map(({ explodes }) => {
      const dice = explodes ? exploded : unexploded;
      return states * ((Math.min(keep, dice) / 2 + 1) * length + dice * 20 + 200);
    }),
  );
}

/** Each face's chance, for a die of its kind that shows none of the faces before it. */
function conditionalFaces(faces: readonly FaceChance[]): FaceChance[] {
  const rest = { unexploded: 0, exploded: 0 };
  return [...faces]
    .reverse()
    .map((face) => {
      const kind = face.explodes ? 'exploded' : 'unexploded';
      rest[kind] += face.chance;
      return { ...face, chance: face.chance / rest[kind] };
    })
    .reverse();
}

/**
 * The total of the kept dice, with `faces` in the order they are kept. Goes face by face, asking how many of
 * the dice not yet placed show it, until enough are kept.
 */
export function keptTotal(
  faces: readonly FaceChance[],
  { unexploded, exploded, keep }: KeptPool,
): Distribution {
  if (keep === 0) return ZERO;
  const done: WeightedDistribution[] = [];
  // Keyed by both counts of placed dice in one number.
  const stride = unexploded + 1;
  let states = new Map([[0, ZERO]]);
  for (const { score, chance: share, explodes } of conditionalFaces(faces)) {
    const next = new Map<number, WeightedDistribution[]>();
    for (const [key, distribution] of states) {
      const unexplodedPlaced = key % stride;
      const explodedPlaced = Math.floor(key / stride);
      const wanted = keep - unexplodedPlaced - explodedPlaced;
      const row = binomial(explodes ? exploded - explodedPlaced : unexploded - unexplodedPlaced, share);
      row.slice(0, wanted).forEach((weight, showing) => {
        if (weight === 0) return;
        const to = key + showing * (explodes ? stride : 1);
        if (!next.has(to)) next.set(to, []);
        next.get(to)?.push({ distribution, shift: showing * score, weight });
      });
      const enough = sum(row.slice(wanted));
      if (enough > 0) done.push({ distribution, shift: wanted * score, weight: enough });
    }
    states = new Map([...next].map(([key, parts]) => [key, mix(parts)]));
  }
  return mix(done);
}
