import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scriptedChance } from '../../src/engine/chance';
import { parseNotation } from '../../src/engine/dice/parse';
import { rollDice } from '../../src/engine/dice/roll';
import { barsOf } from '../../src/engine/odds/bars';
import { oddsOf } from '../../src/engine/odds/odds';
import { averageOf, chanceThat, totalRange } from '../../src/engine/odds/outcomes';
import { percentThat } from '../../src/engine/odds/wording';

const odds = (text: string) => oddsOf(parseNotation(text).term);
const chanceOf = (text: string, wanted: number) =>
  chanceThat(odds(text).outcomes, (total) => total === wanted);

/** Feeds the roller every run of faces, except runs less likely than `faintest`, which it counts as unseen. */
function enumerated(text: string, faintest: number) {
  const notation = parseNotation(text);
  const seen = new Map<number, number>();
  let unseen = 0;
  const wantsDie = new Error('The run is too short');
  function follow(faces: number[], chance: number) {
    let wanted = 0;
    const die = (sides: number) => {
      wanted = sides;
      throw wantsDie;
    };
    try {
      const { total } = rollDice(notation, scriptedChance(faces, { die } as never));
      seen.set(total, (seen.get(total) ?? 0) + chance);
    } catch (error) {
      if (error !== wantsDie) throw error;
      if (chance < faintest) unseen += chance;
      else for (let face = 1; face <= wanted; face++) follow([...faces, face], chance / wanted);
    }
  }
  follow([], 1);
  return { seen, unseen };
}

function expectAgreement(text: string, faintest = 0) {
  const { seen, unseen } = enumerated(text, faintest);
  const computed = new Map(odds(text).outcomes.map(({ total, chance }) => [total, chance]));
  expect(unseen, text).toBeLessThan(0.001);
  if (unseen === 0) expect([...computed.keys()], text).toEqual([...seen.keys()].sort((a, b) => a - b));
  for (const total of new Set([...seen.keys(), ...computed.keys()])) {
    const gap = (computed.get(total) ?? 0) - (seen.get(total) ?? 0);
    expect(gap, `${text} = ${total}`).toBeGreaterThan(-1e-9);
    expect(gap, `${text} = ${total}`).toBeLessThan(unseen + 1e-9);
  }
}

const selects = ['', 'kh1', 'kl1', 'dh1', 'dl1'];

test('dice that end agree with every roll the roller can make', () => {
  const pool = fc
    .tuple(
      fc.constantFrom('2d2', '3d3', '2d5', '2dF'),
      fc.constantFrom('', 'ro1', 'ro<2'),
      fc.constantFrom(...selects, 'kh2', 'kl2'),
      fc.constantFrom('', '>=1', '<2'),
    )
    .map(([dice, reroll, select, success]) => dice + reroll + select + (select ? success : ''));
  const rest = fc.constantFrom('', '+d3', '-d4', '*dF', '/d3', '/(d2-3)', 'x10-7');
  fc.assert(
    fc.property(pool, rest, (left, right) => expectAgreement(`(${left})${right}`)),
    { seed: 3, numRuns: 80 },
  );
});

test.each([
  'd66',
  '2d66kh1',
  'b[2d8]',
  'w[2d8]+1',
  '-d6/2',
  'd%',
  '3d6>=5',
  'max(d8,d6)',
  '{2d4,d6,3}kl+1',
  'd20 adv',
])('%s agrees with the roller', (text) => expectAgreement(text));

test.each([
  ...selects.flatMap((select) => [`2d4!${select}`, `2d4!=2${select}`]),
  '2d4!kh3',
  '2d4!dl1>=3',
  '2d4r1',
  'd6r1!',
  'd6ro6!',
  'd6!>=5',
  'd4!-d4!',
  '2d4!!',
  '2d4!!kh',
  '3d4!!dh',
  '2d4>=6!!',
  '{d6!,d4!}kh1+2',
])('%s agrees with the roller as far as it is followed', (text) => expectAgreement(text, 2e-6));

test('known answers', () => {
  expect(chanceOf('max(d8,d6)', 6)).toBeCloseTo(11 / 48, 14);
  expect(chanceOf('d20 adv', 20)).toBeCloseTo(39 / 400, 14);
  expect(chanceOf('2d6>=7!!', 2)).toBeCloseTo(1 / 36, 9);
  expect(chanceOf('2d6', 7)).toBeCloseTo(1 / 6, 14);
  expect(chanceOf('4dF', 0)).toBeCloseTo(19 / 81, 14);
  expect(averageOf(odds('4d6kh3').outcomes)).toBeCloseTo(15869 / 1296, 11);
  expect(chanceOf('10d10kh3', 30)).toBeCloseTo(1 - 0.9 ** 10 - 0.9 ** 9 - 0.45 * 0.9 ** 8, 13);
  expect(chanceOf('100d6', 600) * 6 ** 100).toBeCloseTo(1, 11);
  expect(averageOf(odds('5d10!>=10kh100').outcomes)).toBeCloseTo(27.5 / 0.9, 6);
  expect(totalRange(odds('1000d6').outcomes)).toEqual([1000, 6000]);
});

test('the cut-off says how much is left out', () => {
  const { outcomes, cutOff } = odds('d6!');
  expect(cutOff?.explosions).toBe(12);
  expect((cutOff?.chance ?? 0) * 6 ** 13).toBeCloseTo(1, 4);
  expect(totalRange(outcomes)).toEqual([1, 77]);
  expect(odds('2d6').cutOff).toBeUndefined();
});

test.each([
  ['1000d1000', 'Too large'],
  ['500d100kh250', 'Too large'],
  ['d1000*d1000', 'Too large'],
  ['100d2!', '100 explosions'],
])('%s has no odds', (text, why) => expect(() => odds(text)).toThrow(why));

test('bars follow the step of the totals, and reach an unlikely roll', () => {
  expect(barsOf(odds('d4x10').outcomes, 40).map(({ from }) => from)).toEqual([10, 20, 30, 40]);
  const bars = barsOf(odds('100d6').outcomes, 40, 100);
  expect(bars.length).toBeLessThanOrEqual(40);
  expect(bars[0]?.from).toBe(100);
});

test('only the certain and the impossible read as 100% and 0%', () => {
  const atLeast = (least: number) => percentThat(odds('5d6'), (total) => total >= least);
  expect([5, 6, 18, 30, 31].map(atLeast)).toEqual(['100%', '>99.9%', '50%', '<0.1%', '0%']);
});
