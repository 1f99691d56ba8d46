import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  afterTyping,
  linkQueryAt,
  linksIn,
  linkTo,
  plainNote,
  typedForm,
  withLinkAt,
} from '../../src/engine';

const hilda = { key: 'person:1', name: 'Hilda' };
const otherHilda = { key: 'person:2', name: 'Hilda' };
const [H1, H2] = [linkTo(hilda), linkTo(otherHilda)];

test('a link keeps any key, and a name with brackets', () => {
  const key = 'monster:Bear (cave) 100%20';
  expect(linksIn(`See ${linkTo({ key, name: 'A [big]\nbear' })}.`)).toEqual([{ key, name: 'A (big) bear' }]);
});

test('plain text has no links or marks, and keeps what only looks like them', () => {
  expect(plainNote(`# Inn\n- **Ask** ${H1} _now_\n> [map](https://example.org)`)).toBe(
    'Inn\nAsk Hilda now\nmap',
  );
  const ordinary = '2 * 3 * 4, snake_case_name, -1 forward, #3, a@b.c';
  expect(plainNote(ordinary)).toBe(ordinary);
});

test('typing round a link keeps it, and typing in it makes it text', () => {
  expect(typedForm(`Ask ${H1}.`)).toBe('Ask @Hilda.');
  expect(afterTyping(`Ask ${H1}.`, 'Ask @Hilda’s son.', 16, [hilda])).toBe(`Ask ${H1}’s son.`);
  expect(afterTyping(`Ask ${H1}.`, 'Ask @Hild.', 9, [hilda])).toBe('Ask @Hild.');
});

test('of two links with one name, the one that was deleted goes', () => {
  expect(afterTyping(`${H1} ${H2} `, '@Hilda ', 0, [])).toBe(`${H2} `);
  expect(afterTyping(`${H1} ${H2} `, '@Hilda ', 7, [])).toBe(`${H1} `);
});

test('a link that is cut and pasted is still a link', () => {
  expect(afterTyping('Ask ', 'Ask @Hilda, @Hildas', 19, [hilda])).toBe(`Ask ${H1}, @Hildas`);
});

test('the box always shows just what was typed', () => {
  const notes = fc
    .array(fc.constantFrom(H1, H2, '@', 'Hilda', ' ', '\n', 'a'))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(notes, notes, fc.nat(), fc.nat(8), (note, added, at, cut) => {
      const before = typedForm(note);
      const start = before.slice(0, at % (before.length + 1));
      const upToCaret = start + typedForm(added);
      const typed = upToCaret + before.slice(start.length + cut);
      expect(typedForm(afterTyping(note, typed, upToCaret.length, [hilda]))).toBe(typed);
    }),
    { seed: 1 },
  );
});

test.each([
  ['Ask @', ''],
  ['Ask @Old To', 'Old To'],
  ['(@Hil', 'Hil'],
  ['ann@example', undefined],
  ['meet @ dawn', undefined],
  ['@Tom, and', undefined],
  ['@Tom\n', undefined],
  [`${H1} is`, undefined],
])('the query at the end of %j is %j', (note, query) => {
  expect(linkQueryAt(note, typedForm(note).length)).toBe(query);
});

test('a chosen link replaces its query', () => {
  expect(withLinkAt(`${H2} and @hi!`, 14, hilda)).toEqual({ note: `${H2} and ${H1}!`, caret: 17 });
});
