import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MINOR_ARCANA } from '../../../src/engine/cards';
import { seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { validationError } from '../../../src/engine/records';
import { Decks } from '../../../src/tools/dice/records';
import {
  cardsLeft,
  discards,
  drawCard,
  foolIsOut,
  shuffleDecks,
  topDiscard,
} from '../../../src/tools/dice/rules/decks';

const holding = (name: string) => ({
  ...seededChance(name),
  card: (names: readonly string[]) => names.indexOf(name),
});

test.each([
  ['The Fool', 0, undefined],
  ['Ace of Swords', 1, 'Swords'],
  ['5 of Cups', 5, 'Cups'],
  ['Page of Wands', 11, 'Wands'],
  ['Knight of Cups', 12, 'Cups'],
  ['Queen of Pentacles', 13, 'Pentacles'],
  ['King of Wands', 14, 'Wands'],
])('a real %s is worth %i', (name, value, suit) => {
  const table = new MemoryStore();
  table.act(drawCard, 'minor', holding(name));
  expect([topDiscard(table)?.value, topDiscard(table)?.suit]).toEqual([value, suit]);
  expect(MINOR_ARCANA).toHaveLength(57);
});

test('the Fool calls for a shuffle until it gets one', () => {
  const table = new MemoryStore();
  expect(table.act(drawCard, 'minor', holding('The Fool')).text).toContain('shuffle both');
  table.act(drawCard, 'minor');
  table.act(drawCard, 'major');
  expect(foolIsOut(table)).toBe(true);
  table.act(shuffleDecks, 'both');
  expect([foolIsOut(table), cardsLeft(table, 'major'), cardsLeft(table, 'minor')]).toEqual([false, 21, 57]);
});

test('a new deck is shuffled, gives each card once, and is shuffled again when empty', () => {
  const table = new MemoryStore();
  for (let draw = 0; draw < 21; draw++) table.act(drawCard, 'major');
  const values = discards(table, 'major')
    .map(({ value }) => value)
    .reverse();
  const inOrder = Array.from({ length: 21 }, (_, at) => at + 1);
  expect(values).not.toEqual(inOrder);
  expect(values.sort((a, b) => a - b)).toEqual(inOrder);
  expect(table.act(drawCard, 'major').text).toMatch(/^Shuffled the empty deck/);
  expect(cardsLeft(table, 'major')).toBe(20);
});

test('a card is never in two places, nor lost', () => {
  const step = fc.tuple(fc.constantFrom('major', 'minor'), fc.nat(70), fc.boolean(), fc.nat());
  fc.assert(
    fc.property(fc.array(step, { maxLength: 5 }), (steps) => {
      const table = new MemoryStore();
      table.act(shuffleDecks, 'both');
      for (const [arcana, draws, shuffle, pick] of steps) {
        const chance = {
          ...seededChance(`${pick}`),
          card: (names: readonly string[]) => pick % names.length,
        };
        if (shuffle) table.act(shuffleDecks, arcana);
        for (let draw = 0; draw < draws; draw++) table.act(drawCard, arcana, chance);
        const { pile, discard } = table.one(Decks)[arcana];
        expect([...pile, ...discard].sort((a, b) => a - b)).toEqual([
          ...Array(arcana === 'major' ? 21 : 57).keys(),
        ]);
      }
    }),
    { seed: 7, numRuns: 30 },
  );
});

test('a stored deck with a card twice is a fault', () => {
  const major = { pile: [...Array(20).keys()], discard: [3] };
  expect(validationError(Decks, { ...Decks.initial, major })).toBe('Major must hold each of its cards once.');
});
