import { expect, test } from 'vitest';
import { linkTo, NOTE_LIMIT, parseNotation } from '../../../src/engine';
import { splitAtDice } from '../../../src/tools/notes/rules/dice';
import { parseNote } from '../../../src/tools/notes/rules/parse';

test('dice are found in prose, and the roller reads each', () => {
  const dice = splitAtDice(
    'Take 2d6+1, d20 or b[2d10]+2 (1d8 + 1d4) - 3 more. Not 3rd6, d0, add4 or 2d6x.',
  ).filter((_, at) => at % 2);
  expect(dice).toEqual(['2d6+1', 'd20', 'b[2d10]+2', '1d8 + 1d4']);
  for (const one of dice) expect(() => parseNotation(one)).not.toThrow();
});

test.each(['<div>Olo</div>', '    indented', 'Debts\n===', '[door]: locked', 'one\ntwo'])(
  '%j is a plain paragraph',
  (text) => {
    expect([...parseNote(text)]).toMatchObject([
      { type: 'paragraph', tokens: [{ type: 'text', raw: text.trim() }] },
    ]);
  },
);

test('a link may be in bold', () => {
  const link = { key: 'person:1', name: 'Hilda' };
  expect(parseNote(`**${linkTo(link)}** lies`)[0].tokens[0]).toMatchObject({
    type: 'strong',
    tokens: [{ link }],
  });
});

test.each(['>', '- ', '*a ', '[', '1. '])('a whole note of %j is one run of text', (mark) => {
  const text = ''.padEnd(NOTE_LIMIT, mark);
  expect(parseNote(text)).toMatchObject([{ tokens: [{ raw: text }] }]);
});
