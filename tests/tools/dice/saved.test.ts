import { expect, test } from 'vitest';
import { scriptedChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { Refusal } from '../../../src/engine/refusal';
import { Favourite, UsageDie } from '../../../src/tools/dice/records';
import { rollDieOfFate } from '../../../src/tools/dice/rules/fate';
import { addFavourite, changeFavourite, rollFavourite } from '../../../src/tools/dice/rules/favourites';
import { shakeDetector } from '../../../src/tools/dice/rules/shake';
import { addUsageDie, rollUsageDie } from '../../../src/tools/dice/rules/usage';

test('a favourite rolls under its name, and keeps only what can be rolled', () => {
  const table = new MemoryStore(scriptedChance([3, 4]));
  table.act(addFavourite, { name: ' Volley ', notation: '2d6+1' });
  const [{ id }] = table.all(Favourite);
  expect(() => table.act(changeFavourite, { id, notation: '2d' })).toThrow(Refusal);
  expect(table.act(rollFavourite, id).text).toMatch(/^Volley: 8/);
});

test('a usage die steps down on a 1 or 2, from d20 to nothing', () => {
  const table = new MemoryStore();
  table.act(addUsageDie, { name: 'Oil', size: 20 });
  const [{ id }] = table.all(UsageDie);
  const sizes = [3, 2, 1, 10, 2, 1, 2, 3, 2].map((face) => {
    table.act(rollUsageDie, id, scriptedChance([face]));
    return table.get(UsageDie, id).size;
  });
  expect(sizes).toEqual([20, 12, 10, 10, 8, 6, 4, 4, 0]);
  expect(() => table.act(rollUsageDie, id)).toThrow('Oil: used up');
});

test('the Die of Fate is one d6', () => {
  expect(new MemoryStore(scriptedChance([6])).act(rollDieOfFate, undefined).text).toBe('Die of Fate: 6');
});

test('a knock is no shake, a long shake is one, and a pause starts another', () => {
  const shakes = (jolts: number[]) => {
    const shaken = shakeDetector();
    return jolts.filter((at) => shaken(9.8, at - 10) || shaken(30, at));
  };
  expect(shakes([0, 20, 40, 1000, 2000])).toEqual([]);
  expect(shakes([0, 150, 300, 450, 600, 750, 900, 2000, 2150, 2300])).toEqual([300, 2300]);
});
