import { grouped } from '../words';
import { facesAfterRerolls } from './bounds';
import type { Cursor } from './cursor';
import { covers, facesOf, NUMBER_LIMIT, type Pool, SIDES_LIMIT, type Sides, type Span } from './terms';
import { readAdvantage, readSelectionWords } from './words';

/** What follows the d: the sides, then what is done with the dice, in any order. */
export function readPool(cursor: Cursor, count: number): Pool {
  const pool: Pool = { type: 'pool', count, sides: readSides(cursor) };
  for (let at = cursor.at; readRule(cursor, pool); at = cursor.at) refuseEndlessPool(cursor, pool, at);
  return pool;
}

function readSides(cursor: Cursor): Sides {
  if (cursor.take('%')) return 100;
  if (cursor.takeLetter('f')) return 'F';
  const { at } = cursor;
  const sides = cursor.number() ?? cursor.fail('Expected the number of sides, % or F, as in 2d6.');
  if (sides < 1 || sides > SIDES_LIMIT) cursor.fail(`A die has from 1 to ${grouped(SIDES_LIMIT)} sides.`, at);
  return sides === 66 ? 'd66' : sides;
}

function readRule(cursor: Cursor, pool: Pool): boolean {
  const { at } = cursor;
  const advantage = cursor.spaced ? readAdvantage(cursor) : undefined;
  const select = advantage ?? readSelection(cursor);
  if (select) {
    if (pool.select) cursor.fail('Dice can be kept or dropped only once.', at);
    pool.select = select;
    if (advantage) addAdvantageDie(cursor, pool, at);
  } else if (cursor.takeLetter('r')) {
    if (pool.reroll) cursor.fail('Dice can have only one re-roll. For several faces, write r<3.', at);
    const once = cursor.takeLetter('o');
    pool.reroll = { ...readFaces(cursor, Math.min(...facesOf(pool.sides))), once };
  } else if (cursor.take('!')) {
    if (pool.explode) cursor.fail('Dice can have only one ! to explode them.', at);
    if (cursor.take('!')) pool.compound = true;
    pool.explode = readFaces(cursor, Math.max(...facesOf(pool.sides)));
  } else {
    const success = readComparison(cursor);
    if (!success) return false;
    if (pool.success) cursor.fail('Dice can have only one target for successes.', at);
    pool.success = success;
  }
  return true;
}

/** One die becomes two, and 2d20 has both already. Games differ on what advantage does to other dice. */
function addAdvantageDie(cursor: Cursor, pool: Pool, at: number): void {
  const { count, sides, select } = pool;
  if (count !== 1 && !(count === 2 && sides === 20)) {
    const dice = `${count + 1}d${sides === 'd66' ? 66 : sides}k${select?.highest ? 'h' : 'l'}${count}`;
    cursor.fail(`Say which dice count: ${dice} adds a die and keeps ${count}.`, at);
  }
  pool.count = 2;
}

/** Reads `kh3`, `dl` or the same in words, if it comes next. */
export function readSelection(cursor: Cursor): Pool['select'] {
  const inWords = cursor.spaced && readSelectionWords(cursor);
  if (inWords) return inWords;
  const keep = cursor.takeLetter('k');
  if (!keep && !cursor.takeLetter('d')) return undefined;
  const highest = !cursor.takeLetter('l');
  if (highest && !cursor.takeLetter('h')) {
    if (!keep) cursor.fail('Expected dh or dl to drop dice, or + before more dice.');
    // Otherwise the typo `kx3` would read as "keep one, times three".
    if (cursor.next === 'x' && !cursor.spaced) cursor.fail('Expected h, l or a number, as in 4d6kh3.');
  }
  return { keep, highest, count: cursor.number() ?? 1 };
}

function readFaces(cursor: Cursor, usual: number): Span {
  const span = readComparison(cursor);
  if (span) return span;
  const face = cursor.number() ?? usual;
  return { min: face, max: face };
}

function readComparison(cursor: Cursor): Span | undefined {
  const sign = cursor.next;
  if (sign === '' || !'<>=≤≥'.includes(sign)) return undefined;
  cursor.take(sign);
  const strict = (sign === '<' || sign === '>') && !cursor.take('=') ? 1 : 0;
  const negative = cursor.take('-');
  const size = cursor.number() ?? cursor.fail('Expected a number to compare with, as in 5d10>=8.');
  const value = negative ? 0 - size : size;
  if (sign === '=') return { min: value, max: value };
  return sign === '>' || sign === '≥'
    ? { min: value + strict, max: NUMBER_LIMIT }
    : { min: -NUMBER_LIMIT, max: value - strict };
}

function refuseEndlessPool(cursor: Cursor, pool: Pool, at: number): void {
  const { explode, reroll } = pool;
  if (!explode && !reroll) return;
  const faces = facesAfterRerolls(pool);
  if (faces.length === 0) cursor.fail('This would never end: every face is re-rolled.', at);
  if (explode && faces.every((face) => covers(explode, face))) {
    cursor.fail(`This would never end: every face ${reroll ? 'that is not re-rolled ' : ''}explodes.`, at);
  }
}
