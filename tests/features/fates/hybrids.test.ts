import { expect, test } from 'vitest';
import { builtInShelf } from '../../../src/catalogue/tables';
import { scriptedChance } from '../../../src/engine/chance';
import { Roller } from '../../../src/engine/tables/roller';

test('Beast + Beast rolls again on the same animal', () => {
  const chance = { ...scriptedChance([8, 8, 11, 8, 11, 12]), fraction: () => 0 };
  const { children } = new Roller(builtInShelf, chance).roll('wilds/creature/monster/unusual');
  expect(children.map((beast) => beast.children[0].text)).toEqual(['condor', 'pteranodon']);
});
