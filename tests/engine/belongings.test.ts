import { expect, test } from 'vitest';
import { allKinds } from '../../src/catalogue/kinds';
import { shelfIn } from '../../src/catalogue/tables';
import { BELONGINGS } from '../../src/engine/belongings';
import { reversed } from '../../src/engine/changes';
import { Scratch } from '../../src/engine/scratch';
import { reviseResult, rollTable, togglePin } from '../../src/features/fates/rules/results';
import { addCondition } from '../../src/features/hazards/rules/conditions';
import { noteMove } from '../../src/features/levels/rules/career';
import { graduate } from '../../src/features/levels/rules/graduate';
import { OWN_CLASS } from '../../src/features/levels/tables/classes';
import { muster } from '../../src/features/muster/rules/muster';
import { Party } from '../../src/features/party/records';
import { disbandParty, removeCharacter } from '../../src/features/party/rules/roster';
import { addTables, removeTable } from '../../src/features/tables/rules/edit';
import { setOut } from '../../src/features/travel/rules/trek';

const kindsIn = (game: Scratch) => [...new Set([...game.records.values()].map(({ kind }) => kind))].sort();

function veteran() {
  const game = new Scratch();
  const [id] = game.act(muster, { players: ['Ann'], each: 1 }).villagers;
  const party = game.all(Party)[0].id;
  game.act(graduate, { id, playbook: OWN_CLASS, alignment: 'Good', raise: 'cha', waive: true });
  game.act(noteMove, { id, name: 'Cleave' });
  game.act(addCondition, { party, who: id, name: 'Poisoned' });
  return { game, id, party };
}

test('the belongings name real kinds and fields', () => {
  const fields = allKinds.flatMap(({ name, schema }) =>
    Object.keys(schema.entries).map((key) => `${name}.${key}`),
  );
  for (const [owner, belongings] of Object.entries(BELONGINGS))
    expect(fields).toEqual(expect.arrayContaining([`${owner}.id`, ...belongings]));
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
  game.act(setOut, { party, name: 'Home', days: 3, safe: false, pace: 1 });
  game.act(disbandParty, party);
  expect(kindsIn(game).filter((kind) => kind !== 'active-party')).toEqual([]);
});

test('a removed deck takes its drawn rows and its pin, and leaves its result', () => {
  const game = new Scratch();
  const rows = [1, 2].map((n) => ({ min: n, max: n, cells: [`Omen ${n}`] }));
  const [table] = game.act(addTables, [{ title: 'Omens', dice: '1d2', columns: [''], deck: true, rows }]).ids;
  const { id } = game.act(rollTable, { shelf: shelfIn(game), table });
  game.act(togglePin, { shelf: shelfIn(game), table });
  expect(kindsIn(game)).toContain('table-drawn');
  game.act(removeTable, table);
  expect(kindsIn(game)).toEqual(['table-result']);
  const again = { shelf: shelfIn(game), id, path: [], revision: { how: 'roll' } };
  expect(() => game.act(reviseResult, again)).toThrow('The table Omens is no longer here.');
});
