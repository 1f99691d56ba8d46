import { expect, test } from 'vitest';
import { scriptedChance } from '../../../src/engine/chance';
import { Roller } from '../../../src/engine/tables/roller';
import { builtInTables } from '../../../src/tools/tables/rules/registry';

test('Beast + Beast rolls again on the same animal', () => {
  const chance = { ...scriptedChance([8, 8, 11, 8, 11, 12]), fraction: () => 0 };
  const { children } = new Roller(builtInTables, chance).roll('wilds/creature/monster/unusual');
  expect(children.map((beast) => beast.children[0].text)).toEqual(['condor', 'pteranodon']);
});
