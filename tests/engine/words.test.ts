import { expect, test } from 'vitest';
import { joinSentences } from '../../src/engine/words';

test.each([
  [['Day 2', 'Gloom 21.', 'Ate 4 rations'], 'Day 2. Gloom 21. Ate 4 rations'],
  [[undefined, 'Who goes there?', '', 'Gloom 1'], 'Who goes there? Gloom 1'],
  [['Arrived at “The End.”', 'Left the coast'], 'Arrived at “The End.” Left the coast'],
])('%j is joined with one stop between sentences', (parts, text) => {
  expect(joinSentences(...parts)).toBe(text);
});
