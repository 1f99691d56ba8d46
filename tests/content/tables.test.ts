import { describe, expect, test } from 'vitest';
import { seededChance } from '../../src/engine/chance';
import { rollDice } from '../../src/engine/dice/roll';
import { range } from '../../src/engine/numbers';
import { promptOf } from '../../src/engine/tables/prompt';
import { type TableResult, textOf } from '../../src/engine/tables/result';
import { DEPTH_LIMIT, Roller } from '../../src/engine/tables/roller';
import { allTables, builtInTables } from '../../src/tools/tables/rules/registry';
import { UNFINISHED, withDetails } from '../support/prompts';

const chance = seededChance('walk');
const lowest = (dice: string) => rollDice(dice, { ...chance, die: () => 1 }).total;
const highest = (dice: string) => rollDice(dice, { ...chance, die: (sides) => sides }).total;
const depthOf = (line: TableResult): number => 1 + Math.max(0, ...line.children.map(depthOf));

test('there are tables, and no two share an id', () => {
  expect(allTables.length).toBeGreaterThan(0);
  expect(builtInTables.size).toBe(allTables.length);
});

describe.each(allTables.map((table) => [table.id, table] as const))('%s', (id, table) => {
  test('each roll hits exactly one row, and each row can be rolled', () => {
    const covered = table.rows.flatMap(({ min, max }) => range(min, max));
    expect(covered).toEqual(range(lowest(table.dice), highest(table.dice)));
  });

  test('every link resolves, and every slot has its roll', () => {
    for (const { text, says = '', rolls = {}, details } of table.rows) {
      for (const [, key] of (text + says).matchAll(/\{(\w+)\}/g)) expect(Object.keys(rolls)).toContain(key);
      const suggested = Object.entries({ ...details, ...table.details });
      for (const [key, detail] of suggested) {
        expect(detail.says.match(/\{\w*\}/g), key).toEqual(['{it}']);
        expect(Object.keys(rolls)).not.toContain(key);
      }
      for (const link of [...Object.values(rolls), ...suggested.map(([, detail]) => detail)]) {
        if ('table' in link) expect(builtInTables.has(link.table), link.table).toBe(true);
        if (link.dice) expect(highest(link.dice)).toBeGreaterThan(lowest(link.dice));
      }
    }
  });

  test('from every row, nesting ends in a finished result', () => {
    const roller = new Roller(builtInTables, chance);
    for (const { min } of table.rows) {
      for (let tries = 0; tries < 10; tries++) {
        const line = roller.revise(roller.roll(id), [], { how: 'pick', total: min });
        expect(depthOf(line)).toBeLessThanOrEqual(DEPTH_LIMIT);
        expect(textOf(line)).not.toMatch(/^$|[{}]|undefined|NaN/);
        expect(promptOf(tries === 0 ? withDetails(line, roller, builtInTables) : line)).not.toMatch(
          UNFINISHED,
        );
      }
    }
  });
});
