import { expect, test } from 'vitest';
import { MemoryStore } from '../../../src/engine/memory-store';
import { journalLines } from '../../../src/tools/journal/days';
import { journalMarkdown } from '../../../src/tools/journal/markdown';
import { Note } from '../../../src/tools/journal/records';
import { addNote, editNote, removeNote } from '../../../src/tools/journal/rules/notes';

const on = (day, hour) => new Date(2026, 2, day, hour, 5).getTime();

test('a note stands as it now reads, and leaves no words behind when removed', () => {
  const game = new MemoryStore();
  const entries = [{ id: 'e', at: 1, ...game.act(addNote, { text: ' Olo lies ', at: 1 }) }];
  const [{ id, text }] = game.all(Note);
  expect(text).toBe('Olo lies');
  game.act(editNote, { id, text: 'Olo is honest' });
  expect(journalLines(entries, game.all(Note))).toEqual([{ id, at: 1, text: 'Olo is honest', type: 'note' }]);
  game.act(removeNote, id);
  expect(journalLines(entries, game.all(Note))).toEqual([
    { id: 'e', at: 1, text: 'Wrote a note', type: 'step' },
  ]);
});

test('an empty or overlong note is refused', () => {
  expect(() => new MemoryStore().act(addNote, { text: ' \n', at: 1 })).toThrow('Write something');
  expect(() => new MemoryStore().act(addNote, { text: 'x'.repeat(20_001), at: 1 })).toThrow('20,000');
});

test('the export groups by day, strikes what was undone and leaves out undo and redo', () => {
  const entries = [
    { id: 'a', at: on(14, 19), text: 'Ate' },
    { id: 'b', at: on(14, 23), text: 'Ran', undone: true },
    { id: 'c', at: on(15, 0), text: 'Ran', undoes: 'b' },
    { id: 'd', at: on(15, 0), text: 'Ate', redoes: 'a' },
    { id: 'e', at: on(15, 1), text: 'Slept' },
  ];
  expect(journalMarkdown('Keep', journalLines(entries, []))).toBe(
    '# Keep\n\n## Saturday 14 March 2026\n\n- 19:05 Ate\n- 23:05 ~~Ran~~ (undone)\n\n## Sunday 15 March 2026\n\n- 01:05 Slept\n',
  );
});

test.each([
  ['<b>*Olo*</b> &amp;', String.raw`\<b\>\*Olo\*\</b\> \&amp;`],
  ['![x](http://a.example)', String.raw`!\[x\](http\://a.example)`],
  ['# big', String.raw`\# big`],
  ['    1. first', String.raw`1\. first`],
  ['one\r\n---', 'one  \n  > \\---'],
])('in the export %j stays text', (text, written) => {
  expect(journalMarkdown('a\n# b', [{ id: 'n', at: on(14, 19), text, type: 'note' }])).toBe(
    `# a \\# b\n\n## Saturday 14 March 2026\n\n- 19:05 **Note**\n  > ${written}\n`,
  );
});
