import { expect, test } from 'vitest';
import { itemsByKey } from '../../../src/app/catalogue/search-items';
import { allMoves } from '../../../src/content/moves';
import { MemoryStore } from '../../../src/engine/memory-store';
import { proseTerms, ruleOfTag, termsInProse } from '../../../src/tools/rules/rules/terms';

test.each([
  ['Take +1 forward, and later +1 forward again.', ['forward']],
  ['Step forward, hold the door, and keep close to the weak.', []],
  ['Hold 3. Spend hold to Defy Danger.', ['Hold', 'Defy Danger']],
  ['Test Your Luck, or burn Luck.', ['Test Your Luck', 'Luck']],
  ['Defend the gate. When you Parley, take −1 ongoing.', ['Parley', 'ongoing']],
  ['Gloomy halls: draw on the Meatgrinder at Gloom 2.', ['Meatgrinder', 'Gloom']],
])('“%s” links %j', (text, terms) => {
  expect(termsInProse(text).flatMap(({ text, rule }) => (rule ? text : []))).toEqual(terms);
});

test('no text is lost or changed', () => {
  for (const { text } of allMoves)
    expect(
      termsInProse(text)
        .map((part) => part.text)
        .join(''),
    ).toBe(text);
});

test('every term leads to a rule', () => {
  const found = itemsByKey(
    new MemoryStore(),
    proseTerms.map(({ rule }) => rule),
  );
  expect(proseTerms.filter(({ rule }) => !found.has(rule))).toEqual([]);
});

test.each([
  ['close', undefined, 'glossary:weapon-tags-close'],
  ['2 piercing', undefined, 'glossary:weapon-tags-piercing'],
  ['Group', undefined, 'glossary:monster-tags-group'],
  ['Group', 'Follower tags', 'glossary:follower-tags-group'],
  ['Forward', undefined, 'glossary:moves-and-rolls-forward'],
  ['Volley', undefined, 'move:dw/volley'],
  ['rusty', undefined, undefined],
])('the tag “%s” (%s) leads to %s', (tag, glossary, rule) => {
  expect(ruleOfTag(tag, glossary)).toBe(rule);
});

test('a follower’s Wise opens the same rule whatever its subject', () => {
  expect(ruleOfTag('Ruin-wise', 'Follower tags')).toBe('glossary:follower-tags-wise');
});
