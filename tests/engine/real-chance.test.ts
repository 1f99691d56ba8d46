import { expect, test } from 'vitest';
import { type Chance, chanceFor, seededChance } from '../../src/engine/chance';
import { moveText, rollMove } from '../../src/engine/dice/move';
import { rollDice } from '../../src/engine/dice/roll';
import { MemoryStore } from '../../src/engine/memory-store';
import { reversed } from '../../src/engine/patches';
import {
  type Answer,
  percentile,
  realChance,
  Unanswered,
  withAnswerReplaced,
} from '../../src/engine/real-chance';
import { advancingSeed, nextSeed, setSeed } from '../../src/engine/seed';
import { rollPool } from '../../src/tools/dice/rules/tray';

const sixes: Chance = { ...seededChance(''), die: () => 6 };
const real = (answers: Answer[], finish = false) => realChance(answers, sixes, finish);

function asked(roll: () => unknown) {
  try {
    roll();
  } catch (error) {
    if (error instanceof Unanswered) return { ...error.question, given: error.asked.length };
  }
  throw new Error('Nothing was asked');
}

test('each die is asked for in turn, until the roll is whole', () => {
  const roll = (answers: Answer[]) => () => rollDice('1d6+1d8', real(answers), 'Damage').total;
  expect(asked(roll([]))).toMatchObject({ sides: 6, label: 'Damage', given: 0 });
  expect(asked(roll([{ sides: 6, face: 2 }]))).toMatchObject({ sides: 8, given: 1 });
  expect(
    roll([
      { sides: 6, face: 2 },
      { sides: 8, face: 7 },
    ])(),
  ).toBe(9);
});

test('the app rolls the rest', () => {
  expect(rollDice('3d6', real([{ sides: 6, face: 1 }], true)).total).toBe(13);
});

test('an answer for another die or a card no longer in the pile is asked again', () => {
  expect(asked(() => real([{ sides: 8, face: 7 }]).die(6))).toMatchObject({ sides: 6, given: 0 });
  expect(asked(() => real([{ card: 'Death' }]).card(['The Sun']))).toMatchObject({ type: 'card', given: 0 });
  expect(real([{ card: 'Death' }]).card(['The Sun', 'Death'])).toBe(1);
});

test('a move is told as dice, a total or a band, but only before its first die', () => {
  const move = (answers: Answer[]) => () => moveText(rollMove(-1, real(answers), 'DEX'));
  expect(asked(move([]))).toMatchObject({ modifier: -1 });
  expect(asked(move([{ sides: 6, face: 4 }]))).toMatchObject({ modifier: undefined });
  expect(
    move([
      { sides: 6, face: 4 },
      { sides: 6, face: 3 },
    ])(),
  ).toBe('6, a miss');
  expect(move([{ total: 7 }])()).toBe('7, at a cost');
  expect(move([{ band: 'hit' }])()).toBe('10+, a full success');
});

test('a roll that is made for someone bears their name', () => {
  const olos = (answers: Answer[]) => chanceFor('Olo', real(answers));
  expect(asked(() => rollDice('3d6', olos([]), 'Strength')).label).toBe('Olo: Strength');
  expect(asked(() => olos([]).die(6)).label).toBe('Olo');
  expect(rollDice('1d6', olos([{ sides: 6, face: 2 }])).total).toBe(2);
});

test('one card is replaced and the rest stay, and a card entered later changes places with it', () => {
  const cards = (names: string) => [...names].map((card) => ({ card }));
  const piles = (...all: string[]) =>
    all.map((names) => ({ type: 'card', label: '', names: [...names] }) as const);
  const onePile = piles('ABCD', 'BCD', 'CD');
  expect(withAnswerReplaced(cards('ABC'), onePile, 0, { card: 'D' })).toEqual(cards('DBC'));
  expect(withAnswerReplaced(cards('ABC'), onePile, 0, { card: 'C' })).toEqual(cards('CBA'));
  expect(withAnswerReplaced(cards('AB'), piles('ABCD', 'ABCD'), 0, { card: 'B' })).toEqual(cards('BB'));
});

test('percentile dice', () => {
  expect([percentile(0, 2), percentile(0, 0), percentile(10, 0), percentile(90, 9)]).toEqual([
    2, 100, 10, 99,
  ]);
});

test('a seed repeats its rolls, moves on with each, and steps back with an undo', () => {
  const roll = (table: MemoryStore) =>
    table.act(advancingSeed(rollPool, new Set()), '1d1000', seededChance(nextSeed(table) ?? 'none')).text;
  const [one, other] = [new MemoryStore(), new MemoryStore()];
  for (const table of [one, other]) table.act(setSeed, 'goats');
  const rolls = [roll(one), roll(one), roll(one)];
  expect(new Set(rolls).size).toBe(3);
  expect([roll(other), roll(other), roll(other)]).toEqual(rolls);
  one.apply(reversed(one.changes));
  expect(roll(one)).toBe(rolls[2]);
});
