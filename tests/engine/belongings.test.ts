import { expect, test } from 'vitest';
import { allKinds } from '../../src/app/catalogue/kinds';
import { addFurtherMove } from '../../src/characters/advancement/rules/advance';
import { graduate } from '../../src/characters/advancement/rules/graduate';
import { addCondition } from '../../src/characters/conditions/rules/conditions';
import { muster } from '../../src/characters/muster/rules/muster';
import { Party } from '../../src/characters/party/records';
import { disbandParty, removeCharacter } from '../../src/characters/party/rules/roster';
import { OWN_CLASS } from '../../src/content/dungeon-world/classes/classes';
import { MemoryStore } from '../../src/engine/memory-store';
import { reversed } from '../../src/engine/patches';
import { reviseResult, rollTable } from '../../src/tools/fates/rules/results';
import { togglePin } from '../../src/tools/pins/rules/pins';
import { addTables, removeTable } from '../../src/tools/tables/rules/edit';
import { tablesIn } from '../../src/tools/tables/rules/registry';
import { startWildsJourney } from '../../src/travel/wilds/rules/travel';

const kindsIn = (game: MemoryStore) =>
  [...new Set([...game.records.values()].map(({ kind }) => kind))].sort();

function veteran() {
  const game = new MemoryStore();
  const [id] = game.act(muster, { players: ['Ann'], each: 1 }).villagers;
  const party = game.all(Party)[0].id;
  game.act(graduate, { id, playbook: OWN_CLASS, alignment: 'Good', raise: 'cha', waive: true });
  game.act(addFurtherMove, { id, name: 'Cleave' });
  game.act(addCondition, { party, who: id, name: 'Poisoned' });
  return { game, id, party };
}

test('every owner is a real kind', () => {
  const owners = allKinds.flatMap(({ owner = {} }) => Object.values(owner).flat());
  expect(owners).toContain('party');
  expect(allKinds.map(({ name }) => name)).toEqual(expect.arrayContaining(owners));
});

test('a removed character takes all that is theirs, and Undo brings it back', () => {
  const { game, id } = veteran();
  expect(kindsIn(game)).toEqual(expect.arrayContaining(['career', 'further-move', 'condition']));
  const before = new Map(game.records);
  game.act(removeCharacter, id);
  expect(kindsIn(game).filter((kind) => kind !== 'active-party')).toEqual(['party']);
  game.apply(reversed(game.changes));
  expect(game.records).toEqual(before);
});

test('a disbanded party takes what belongs to its belongings', () => {
  const { game, party } = veteran();
  game.act(startWildsJourney, { party, name: 'Home', days: 3, safe: false, pace: 1 });
  game.act(disbandParty, party);
  expect(kindsIn(game).filter((kind) => kind !== 'active-party')).toEqual([]);
});

test('a removed deck takes its drawn rows and its pin, and leaves its result', () => {
  const game = new MemoryStore();
  const rows = [1, 2].map((n) => ({ min: n, max: n, cells: [`Omen ${n}`] }));
  const [table] = game.act(addTables, [{ title: 'Omens', dice: '1d2', columns: [''], deck: true, rows }]).ids;
  const { id } = game.act(rollTable, { tables: tablesIn(game), table });
  game.act(togglePin, { key: table, title: 'Omens' });
  expect(kindsIn(game)).toContain('table-drawn');
  game.act(removeTable, table);
  expect(kindsIn(game)).toEqual(['table-result']);
  const again = { tables: tablesIn(game), id, path: [], revision: { how: 'roll' } };
  expect(() => game.act(reviseResult, again)).toThrow('The table Omens is no longer here.');
});
