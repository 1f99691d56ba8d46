import type { Chance } from '../chance';
import { sum } from '../numbers';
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
  if (pool.compound) return selectCompounded(pool, settled);
  const kept = select(pool, settled);
  if (success) for (const die of kept) if (covers(success, die.value)) die.success = true;
  return kept;
}

/** Judges each die by its total with its explosions. A success is marked on the last of them. */
function selectCompounded(pool: Pool, dice: Die[]): Die[] {
  const runs: Die[][] = [];
  dice.forEach((die, at) => {
    if (dice[at - 1]?.exploded) runs.at(-1)?.push(die);
    else runs.push([die]);
  });
  const totals = runs.map((run): Die & { run: Die[] } => ({
    sides: pool.sides,
    value: sum(run.map(({ value }) => value)),
    run,
  }));
  select(pool, totals);
  for (const { run, value, dropped } of totals) {
    if (dropped) for (const die of run) die.dropped = true;
    else if (pool.success && covers(pool.success, value)) (run.at(-1) as Die).success = true;
  }
  return dice.filter((die) => !die.dropped);
}

/** Drops exactly the stated number; of equal dice, the later go first. */
function select(pool: Pool, dice: Die[]): Die[] {
  if (!pool.select) return dice;
  const order = pool.select.keep === pool.select.highest ? -1 : 1;
  const ranked = [...dice].sort((a, b) => order * (a.value - b.value));
  for (const die of ranked.slice(keptCount(pool, dice.length))) die.dropped = true;
  return dice.filter((die) => !die.dropped);
}
