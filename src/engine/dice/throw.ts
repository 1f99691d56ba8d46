import type { Chance } from '../chance';
import { keptCount } from './bounds';
import { covers, EXPLOSION_LIMIT, FUDGE_FACES, type Pool, type Sides } from './terms';

export interface Die {
  sides: Sides;
  value: number;
  /** Left out by a keep or a drop. */
  dropped?: true;
  /** Replaced by the next die. */
  rerolled?: true;
  /** Brought the next die into the pool. */
  exploded?: true;
  success?: true;
}

function throwDie(sides: Sides, chance: Chance, label: string): Die {
  if (sides === 'F') return { sides, value: chance.die(3, label, FUDGE_FACES) - 2 };
  if (sides === 'd66') return { sides, value: chance.die(6, label) * 10 + chance.die(6, label) };
  return { sides, value: chance.die(sides, label) };
}

/** Adds every die thrown to `thrown`, and returns those that count. */
export function throwPool(pool: Pool, chance: Chance, label: string, thrown: Die[]): Die[] {
  const { sides, reroll, explode, success } = pool;
  const settled: Die[] = [];
  for (let left = pool.count, explosions = 0; left > 0; ) {
    let die = throwDie(sides, chance, label);
    while (reroll && covers(reroll, die.value)) {
      die.rerolled = true;
      thrown.push(die);
      die = throwDie(sides, chance, label);
      if (reroll.once) break;
    }
    thrown.push(die);
    settled.push(die);
    if (explode && covers(explode, die.value) && explosions < EXPLOSION_LIMIT) {
      die.exploded = true;
      explosions++;
    } else {
      explosions = 0;
      left--;
    }
  }
  const kept = select(pool, settled);
  if (success) for (const die of kept) if (covers(success, die.value)) die.success = true;
  return kept;
}

/** Drops exactly the stated number; of equal dice, the later go first. */
function select(pool: Pool, dice: Die[]): Die[] {
  if (!pool.select) return dice;
  const order = pool.select.keep === pool.select.highest ? -1 : 1;
  const ranked = [...dice].sort((a, b) => order * (a.value - b.value));
  for (const die of ranked.slice(keptCount(pool, dice.length))) die.dropped = true;
  return dice.filter((die) => !die.dropped);
}
