import { covers, EXPLOSION_LIMIT, facesOf, type Operator, type Pool, type Span } from './terms';

/** The faces a die can be left showing after its re-rolls. */
export function facesAfterRerolls({ sides, reroll }: Pool): number[] {
  const faces = facesOf(sides);
  return reroll && !reroll.once ? faces.filter((face) => !covers(reroll, face)) : faces;
}

/** How many of `thrown` dice count. */
export function keptCount({ select }: Pick<Pool, 'select'>, thrown: number): number {
  if (!select) return thrown;
  const chosen = Math.min(select.count, thrown);
  return select.keep ? chosen : thrown - chosen;
}

export function operate(operator: Operator, left: number, right: number): number {
  if (operator === '+') return left + right;
  if (operator === '-') return left - right;
  // Adding 0 turns −0 into 0.
  return (operator === '*' ? left * right : Math.floor(left / right)) + 0;
}

/** No result of the operation lies outside this. A divisor's span must not hold 0. */
export function operationBounds(operator: Operator, left: Span, right: Span): Span {
  const a = operate(operator, left.min, right.min);
  const b = operate(operator, left.min, right.max);
  const c = operate(operator, left.max, right.min);
  const d = operate(operator, left.max, right.max);
  return { min: Math.min(a, b, c, d), max: Math.max(a, b, c, d) };
}

/** No value of the pool lies outside this. */
export function poolBounds(pool: Pool): Span {
  const min = keptCount(pool, pool.count);
  if (pool.compound && pool.success) return { min: 0, max: min };
  const longest = pool.explode ? EXPLOSION_LIMIT + 1 : 1;
  const max = pool.compound ? min * longest : keptCount(pool, pool.count * longest);
  return operationBounds('*', { min, max }, dieBounds(pool));
}

function dieBounds(pool: Pool): Span {
  const { sides, reroll, success } = pool;
  if (typeof sides === 'number' && !reroll && !success) return { min: 1, max: sides };
  const scores = facesAfterRerolls(pool).map((face) => (success ? Number(covers(success, face)) : face));
  return { min: Math.min(...scores), max: Math.max(...scores) };
}

/** How many dice the pool throws on average, with its re-rolls and explosions. */
export function meanThrows({ count, sides, reroll, explode }: Pool): number {
  if (!reroll && !explode) return count;
  const faces = facesOf(sides);
  const share = (test: (face: number) => boolean): number => faces.filter(test).length / faces.length;
  const isRerolled = (face: number): boolean => reroll !== undefined && covers(reroll, face);
  const explodes = (face: number): boolean => explode !== undefined && covers(explode, face);
  const again = share(isRerolled);
  const throws = reroll?.once ? 1 + again : 1 / (1 - again);
  const atOnce = share((face) => explodes(face) && !isRerolled(face));
  const explosionChance = reroll?.once ? atOnce + again * share(explodes) : atOnce * throws;
  return (count * throws * (1 - explosionChance ** (EXPLOSION_LIMIT + 1))) / (1 - explosionChance);
}
