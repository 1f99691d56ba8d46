import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scriptedChance, seededChance } from '../../src/engine/chance';
import { NotationError, parseNotation } from '../../src/engine/dice/parse';
import { rollDice } from '../../src/engine/dice/roll';

test.each([
  ['D 20', [17], 17, '17'],
  ['2d6−1', [3, 4], 6, '3 + 4 − 1'],
  ['d%', [100], 100, '100'],
  ['4 dF', [1, 2, 3, 1], -1, '−1 + 0 + 1 − 1'],
  ['d66', [3, 5], 35, '35'],
  ['2d10x10', [2, 3], 50, '(2 + 3) × 10'],
  ['1 + d4 × 2 * 3', [2], 13, '1 + 2 × 2 × 3'],
  ['d6 x d4', [5, 2], 10, '5 × 2'],
  ['d8/2', [7], 3, '7 / 2'],
  ['-d8/2', [7], -4, '−7 / 2'],
  ['12-2d6', [1, 2], 9, '12 − (1 + 2)'],
  ['((d4+1)*2-1)/-2', [3], -4, '((3 + 1) × 2 − 1) / (−2)'],
  ['4D6 KH 3', [1, 6, 3, 5], 14, '6 + 3 + 5'],
  ['4d6k3', [1, 6, 3, 5], 14, '6 + 3 + 5'],
  ['2d20kl', [9, 4], 4, '4'],
  ['3d6dh1', [2, 6, 3], 5, '2 + 3'],
  ['2d6!', [6, 6, 1, 2], 15, '6 + 6 + 1 + 2'],
  ['d6!>=5', [5, 4], 9, '5 + 4'],
  ['d6r<3', [1, 2, 3], 3, '3'],
  ['d6ro<=2', [2, 1], 1, '1'],
  ['d6!r1', [6, 1, 2], 8, '6 + 2'],
  ['5d10>=8', [8, 7, 10, 1, 9], 3, '3 successes'],
  ['b[2d8]', [3, 7], 7, '7'],
  ['w[2d8]+1', [3, 7], 4, '3 + 1'],
  ['b[2d10+2]', [3, 7], 9, '7 + 2'],
  ['6/(d4r1-1)', [3], 3, '6 / (3 − 1)'],
  ['4d6 drop lowest', [1, 6, 3, 5], 14, '6 + 3 + 5'],
  ['4d6 Drop the highest die', [1, 6, 3, 5], 9, '1 + 3 + 5'],
  ['4d6 keep 3', [1, 6, 3, 5], 14, '6 + 3 + 5'],
  ['4d6 drop 2', [1, 6, 3, 5], 11, '6 + 5'],
  ['3d6 keep worst two plus 1', [1, 6, 3], 5, '1 + 3 + 1'],
  ['d20 adv', [4, 17], 17, '17'],
  ['2d20 advantage', [4, 17], 17, '17'],
  ['d20 with disadvantage + 2', [4, 17], 6, '4 + 2'],
  ['2d6 plus 1', [3, 4], 8, '3 + 4 + 1'],
  ['d6 minus d4 times 2', [5, 2], 1, '5 − 2 × 2'],
  ['d8 divided by 2', [7], 3, '7 / 2'],
  ['{1d8!,1d6!}kh1+2', [7, 6, 3], 11, '6 + 3 + 2'],
  ['{d8, d6}dh', [7, 2], 2, '2'],
  ['max(d8,d6)', [2, 5], 5, '5'],
  ['MIN(2d6, 10) x 2', [3, 4], 14, '(3 + 4) × 2'],
  ['2d6!!', [6, 6, 1, 2], 15, '6 + 6 + 1 + 2'],
  ['2d6!!kh', [6, 1, 5], 7, '6 + 1'],
  ['2d6!!kl', [6, 1, 5], 5, '5'],
  ['3d6>=8!!', [6, 2, 6, 1, 5], 1, '1 success'],
  ['/r 2d6+1', [3, 4], 8, '3 + 4 + 1'],
  ['/roll d20', [17], 17, '17'],
])('%s on %j is %i', (text, faces, total, working) => {
  expect(rollDice(text, scriptedChance(faces))).toMatchObject({ total, working, label: '' });
});

test.each([
  'damage',
  'fire',
  'x-ray',
  'ranged',
  'keep watch',
  'DEX',
  'hack & slash',
  '(cold)',
  'room 12',
  '火',
  'half-orcs',
  'exploding barrels',
  'times',
  'drop of poison',
  'keep two horses',
  'adventurers',
  'disease',
  'max the dog',
])('"%s" is a label', (label) => {
  for (const text of ['d20', '2d6+1', '4d6kh', 'd6r', '4dF', 'b[2d8]']) {
    expect(parseNotation(`${text} ${label}`)).toEqual({ ...parseNotation(text), label });
  }
});

test('anything after # is a label', () => {
  expect(parseNotation('d8 # sword +1')).toMatchObject({ text: 'd8', label: 'sword +1' });
});

test.each([
  ['', 0, 'Expected dice'],
  ['2d6+', 4, 'Expected dice'],
  ['2d', 2, 'number of sides'],
  ['2d6kx3', 4, 'h, l or a number'],
  ['2d6 kx3', 5, 'h, l or a number'],
  ['2d6 kj3', 4, 'only words'],
  ['2d6fire', 3, 'a space and a label'],
  ['2d6 3', 4, 'Expected +'],
  ['2d6 d8', 5, 'dh or dl'],
  ['d8 fire + 2', 8, 'label last'],
  ['(2d6', 4, 'Expected )'],
  ['2d6)', 3, 'never opened'],
  ['5d10>=', 6, 'compare'],
  ['b[3]', 2, 'pick one from'],
  ['d0', 1, '1 to 10,000 sides'],
  ['1d6r<7', 3, 'never end'],
  ['1d1!', 3, 'never end'],
  ['d6r<6!', 5, 'never end'],
  ['d6!r<6', 3, 'never end'],
  ['1000d1000r<1000', 0, '5,000 dice'],
  ['d6/0', 3, 'zero'],
  ['d6/(d4-1)', 3, 'zero'],
  ['6/2d6>3', 2, 'zero'],
  ['1000000*1000000*1000000', 16, 'too large'],
  ['2d6 advantage', 4, '3d6kh2'],
  ['d20+5 adv', 6, '2d20kh+5'],
  ['d20 attack with advantage', 16, '2d20kh+5'],
  ['d20 (advantage)', 5, '2d20kh+5'],
  ['4d6+1 drop lowest', 6, '4d6dl1'],
  ['2d6 drop 10 feet', 4, 'start it with #'],
  ['2d20 take the higher', 5, '4d6kh3'],
  ['2d6 reroll ones', 4, '2d6r1'],
  ['d6 exploding', 3, '2d6!'],
  ['d8 fire plus 2', 8, '2d6+1'],
  ['2d6 plus one', 4, '2d6+1'],
  ['d8 fire + STR', 8, '2d6+1'],
  ['8d6 half damage', 4, '2d6/2'],
  ['d4-1 minimum 1', 5, 'max('],
  ['2d6+STR', 4, 'STR needs a character'],
  ['{d8,d6}', 7, 'kh or kl'],
  ['{d8,d6,d4}kh2', 10, 'keep one'],
  ['max(4d6)', 7, 'a comma'],
  ['6/min(d4-1,2)', 2, 'zero'],
  ['6/2d6>=8!!', 2, 'zero'],
  ['600d6+401d6', 6, '1,000 dice'],
  [`d6 ${'a'.repeat(198)}`, 200, '200 characters'],
])('%s is refused at %i', (text, at, message) => {
  expect(() => parseNotation(text)).toThrow(
    expect.objectContaining({ at, message: expect.stringContaining(message) }),
  );
});

test('every die is shown with what became of it, and ties drop exactly the stated number', () => {
  expect(rollDice('3d6r1!dl1>=4', scriptedChance([1, 6, 3, 3, 3])).dice).toEqual([
    { sides: 6, value: 1, rerolled: true },
    { sides: 6, value: 6, exploded: true, success: true },
    { sides: 6, value: 3 },
    { sides: 6, value: 3 },
    { sides: 6, value: 3, dropped: true },
  ]);
});

test('the dice that lose in a group, and all of a dropped compounded die, are shown as dropped', () => {
  const dropped = (text, faces) => rollDice(text, scriptedChance(faces)).dice.map((die) => !!die.dropped);
  expect(dropped('max(2d4,d6)', [1, 2, 5])).toEqual([true, true, false]);
  expect(dropped('max(d8,d6)', [5, 5])).toEqual([false, true]);
  expect(dropped('2d6!!kl', [6, 1, 5])).toEqual([true, true, false]);
});

test('an ability stands for its modifier, and a chat command is no part of the roll', () => {
  const notation = parseNotation('/r 2d6+dex+WIS aim', (ability) => ({ dex: 2, wis: -1 })[ability]);
  expect(rollDice(notation, scriptedChance([3, 4]))).toMatchObject({
    total: 8,
    notation: '2d6+dex+WIS',
    label: 'aim',
  });
});

test('a die explodes at most 100 times', () => {
  expect(rollDice('d6!', scriptedChance(Array(200).fill(6))).total).toBe(606);
});

test('any text is either rolled to a whole number or refused at a place within it', () => {
  const signs = [
    ...'0126ddkhlro!<>=+-x*/()[]bwF% #',
    'd6',
    '2d6',
    '1000',
    'd66',
    ...'{},',
    'max(',
    ' adv',
    ' keep ',
  ];
  const texts = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 220 }),
    fc.string({ unit: fc.constantFrom(...signs), maxLength: 100, size: 'max' }),
    fc.string({ unit: fc.constantFrom(...signs), maxLength: 6 }).map((text) => `3d6${text}`),
  );
  const chance = seededChance('any text');
  const property = fc.property(texts, (text) => {
    try {
      return Number.isSafeInteger(rollDice(text, chance).total);
    } catch (error) {
      return error instanceof NotationError && error.at >= 0 && error.at <= text.length;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 10_000 });
});
