import { expect, test } from 'vitest';
import { rollNotationFor } from '../../../src/characters/moves/rules/tray-roll';
import { Character } from '../../../src/characters/party/records';
import { edit } from '../../../src/engine/action';
import { scriptedChance } from '../../../src/engine/chance';
import { addFavourite } from '../../../src/tools/dice/rules/favourites';
import { TestParty } from '../party/test-party';

test('a roll from the tray adds the modifier of whoever makes it, with their debility', () => {
  const table = new TestParty();
  const id = table.join('Olo', { str: 16 });
  const change = (patch) => table.act(edit(Character, id, patch, 'Edited'));
  const roll = (name?) =>
    table.act(rollNotationFor, { id, notation: '2d6+STR', name }, scriptedChance([4, 4])).text;
  expect(roll()).toBe('Olo, 2d6+STR: 10, a full success');
  change({ weak: true });
  expect(roll('Shove')).toBe('Olo, Shove: 9, at a cost');
  change({ hp: 0 });
  expect(roll).toThrow('Olo cannot make this roll');
});

test('a favourite may name an ability', () => {
  expect(new TestParty().act(addFavourite, { name: '', notation: '2d6+STR shove' }).text).toBe('Saved shove');
});
