import { expect, test } from 'vitest';
import { parseNotation } from '../../../src/engine/dice/parse';
import { withDie, withModifier } from '../../../src/tools/dice/rules/pool';
import { isMove } from '../../../src/tools/dice/rules/tray';

test.each([
  ['2d6+1 damage', '3d6+1 damage', '2d6+2 damage'],
  ['d8 # sword +1', 'd8+1d6 # sword +1', 'd8+1 # sword +1'],
  ['damage', '1d6 damage', '+1 damage'],
  ['2d6+', '3d6', '2d6+1'],
  ['d4 + D 6', 'd4 + 2d 6', 'd4 + D 6+1'],
  ['d4 + 12d6', 'd4 + 13d6', 'd4 + 12d6+1'],
  ['4d6kh3', '4d6kh3+1d6', '4d6kh3+1'],
  ['/r 2d6+1 damage', '3d6+1 damage', '2d6+2 damage'],
  ['2d6+STR', '3d6+STR', '2d6+STR+1'],
  ['{1+d6+1,d8}kh', '{1+d6+1,d8}kh+1d6', '{1+d6+1,d8}kh+1'],
  ['d66', 'd66+1d6', 'd66+1'],
  ['2d6x-1', '2d6x-1+1d6', '2d6x-1+1'],
  ['4dF>= -1', '4dF>= -1+1d6', '4dF>= -1+1'],
  ['(1+d6+1)*2', '(1+d6+1)*2+1d6', '(1+d6+1)*2+1'],
])('%s becomes %s with a d6, and %s with +1', (text, more, higher) => {
  expect([withDie(text, 6), withModifier(text, 1)]).toEqual([more, higher]);
});

test.each(['2d6+1-2 volley', '-1+2d6', '3d6kh2+1', '3d6kl2', '4d6dl2'])('%s is a move', (text) => {
  expect(isMove(parseNotation(text).term)).toBe(true);
});

test.each(['2d6*2', '2d6/2', '-2d6', '2d6!', '2d6>=4', 'b[2d6]', '4d6kh3', '2d66'])(
  '%s is no move',
  (text) => {
    expect(isMove(parseNotation(text).term)).toBe(false);
  },
);
