import { expect, test } from 'vitest';
import { judgeRecovered, mergeDraft } from '../../src/ui/text-draft';

const wrote = (tick: number, id: string, after: object) => ({ tick, changes: [{ id, after }] });

test.each([
  ['half-typed over the saved text', 'Owes the mil', 'Owes', [], 'commit'],
  ['emptied, over the saved text', '', 'Owes', [], 'commit'],
  ['the start of what was then saved', 'Owes the mil', 'Owes the miller', [], 'drop'],
  ['reworded before it was saved', 'Owes the mil', 'Owes the smith', [], 'ask'],
  ['cut short before it was saved', 'Owes the miller much', 'Owes the miller', [], 'ask'],
  ['saved, and then undone', 'Owes the mil', 'Owes', [wrote(7, 'olo', { notes: 'Owes' })], 'ask'],
  [
    'typed after its field was written',
    'Owes the mil',
    'Owes',
    [wrote(5, 'olo', { notes: 'Owes' })],
    'commit',
  ],
  ['older than a wound', 'Owes the mil', 'Owes', [wrote(7, 'olo', { hp: 1 })], 'commit'],
  ['older than another’s notes', 'Owes the mil', 'Owes', [wrote(7, 'wat', { notes: 'Owes' })], 'commit'],
])('a recovered draft that is %s', (_, text, value, journal, verdict) => {
  expect(judgeRecovered({ text, over: 'Owes', tick: 5 }, { id: 'olo/notes', value }, journal)).toBe(verdict);
});

test.each([
  ['nothing else changed', ' Lame\nBrave ', 'Lame', true, 'Lame\nBrave'],
  ['both added a line', 'Lame\nBrave', 'Lame\nPoor', true, 'Lame\nPoor\nBrave'],
  ['both reworded a line', 'Lame, brave', 'Lame, poor', true, 'Lame, poor\nLame, brave'],
  ['the other emptied it', 'Lame\nBrave', '', true, 'Brave'],
  ['both wrote the same', 'Brave', 'Brave', false, 'Brave'],
  ['the typing changed nothing', 'Lame', 'Poor', false, 'Poor'],
  ['both rewrote a one-line box', 'Brave', 'Poor', false, undefined],
  ['the typing only removed text', '', 'Lame\nPoor', true, undefined],
])('a draft is committed when %s', (_, text, value, multiline, merged) => {
  expect(mergeDraft({ text, over: 'Lame', tick: 1 }, value, multiline)).toBe(merged);
});
