import { expect, test } from 'vitest';
import { WEIRD } from '../../../src/content/undercroft/realms/weird';
import { connectionBetween, exitText, passageText } from '../../../src/dungeons/rooms/rules/passages';

/** A negative value is a reversed card. */
const lying = (value: number) => ({ card: Math.abs(value), reversed: value < 0 });
const way = (from: number, to: number) => connectionBetween(WEIRD, lying(from), lying(to));

test.each([
  [1, 3, 'Unlocked door', 'double', undefined],
  [1, 4, 'Wooden door', 'double', 4],
  [1, -3, 'Reinforced door', 'narrow', 3],
  [1, -4, 'Portcullis', 'double', 4],
  [2, 4, 'Open burrow', 'narrow', undefined],
  [2, -3, 'Warded curtain', 'wagon', undefined],
  [2, -4, 'Barricaded door', 'narrow', 2],
  [-1, -3, 'Shaft', 'double', undefined],
  [-1, -4, 'Command-word door', 'double', undefined],
  [-2, -4, 'Portal', 'none', undefined],
])('%i and %i make: %s, in either order', (a, b, name, width, side) => {
  for (const { pairing, blockedAt: shutAt } of [way(a, b), way(b, a)]) {
    expect([pairing.name, pairing.width, shutAt?.card]).toEqual([name, width, side]);
  }
});

test('the barred side is told from where one stands', () => {
  expect(exitText(way(1, 4))).toBe('Wooden door, barred on the far side');
  expect(exitText(way(4, 1))).toBe('Wooden door, barred on this side');
  expect(passageText(way(1, 4))).toMatch(/^Wooden door, barred on the side of IV\./);
});

test('the loot lies where the book puts it', () => {
  const holding = (kind: string) =>
    Object.fromEntries(
      WEIRD.rooms.flatMap(({ loot }, at) => (loot?.kind === kind ? [[at + 1, loot.count]] : [])),
    );
  expect(WEIRD.rooms).toHaveLength(21);
  expect(holding('Small Change')).toEqual({ 2: 1, 8: 2, 9: 1, 16: 1, 20: 1 });
  expect(holding('Treasure')).toEqual({ 4: 1, 15: 1, 21: 2 });
  expect(holding('Book')).toEqual({ 13: 2 });
});
