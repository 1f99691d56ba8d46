import { describe, expect, test } from 'vitest';
import { allTables, builtInShelf } from '../../src/catalogue/tables';
import { seededChance } from '../../src/engine/chance';
import { rollDice } from '../../src/engine/dice/roll';
import { range } from '../../src/engine/numbers';
import { type Line, textOf } from '../../src/engine/tables/line';
import { DEPTH_LIMIT, Roller } from '../../src/engine/tables/roller';

const chance = seededChance('walk');
const lowest = (dice: string) => rollDice(dice, { ...chance, die: () => 1 }).total;
const highest = (dice: string) => rollDice(dice, { ...chance, die: (sides) => sides }).total;
const depthOf = (line: Line): number => 1 + Math.max(0, ...line.children.map(depthOf));

test('there are tables, and no two share an id', () => {
  expect(allTables.length).toBeGreaterThan(0);
  expect(builtInShelf.size).toBe(allTables.length);
});

describe.each(allTables.map((table) => [table.id, table] as const))('%s', (id, table) => {
  test('each roll hits exactly one row, and each row can be rolled', () => {
    const covered = table.rows.flatMap(({ min, max }) => range(min, max));
    expect(covered).toEqual(range(lowest(table.dice), highest(table.dice)));
  });

  test('every link resolves, and every slot has its roll', () => {
    for (const { text, rolls = {} } of table.rows) {
      for (const [, key] of text.matchAll(/\{(\w+)\}/g)) expect(Object.keys(rolls)).toContain(key);
      for (const link of Object.values(rolls)) {
        if ('table' in link) expect(builtInShelf.has(link.table), link.table).toBe(true);
        if (link.dice) expect(highest(link.dice)).toBeGreaterThan(lowest(link.dice));
      }
    }
  });

  test('from every row, nesting ends in a finished result', () => {
    const roller = new Roller(builtInShelf, chance);
    for (const { min } of table.rows) {
      for (let tries = 0; tries < 10; tries++) {
        const line = roller.revise(roller.roll(id), [], { how: 'pick', total: min });
        expect(depthOf(line)).toBeLessThanOrEqual(DEPTH_LIMIT);
        expect(textOf(line)).not.toMatch(/^$|[{}]|undefined|NaN/);
      }
    }
  });
});
