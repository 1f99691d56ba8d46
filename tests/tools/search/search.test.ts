import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchItemsIn } from '../../../src/app/catalogue/search-items';
import { features } from '../../../src/app/features';
import { allRulesText } from '../../../src/content/rules-text';
import { MemoryStore } from '../../../src/engine/memory-store';
import { entryAddress } from '../../../src/engine/rules-text';
import { Note } from '../../../src/tools/journal/records';
import { buildSearchIndex, excerpt, search } from '../../../src/tools/search/rules';
import { allTables } from '../../../src/tools/tables/rules/registry';
import { addPlace, addWay } from '../../../src/world/places/rules/places';

const among = (titles, query) =>
  search(
    buildSearchIndex(titles.map((title) => ({ title, category: '', icon: 'gi:village', to: '/' }))),
    query,
  ).map(({ title }) => title);
const everything = searchItemsIn(new MemoryStore());
const index = buildSearchIndex(everything);

test.each([
  ['eowyn', 'Éowyn'],
  ['ÉOWYN', 'Eowyn'],
  ['aelfred', 'Ælfred'],
  ['deaths door', 'Death’s Door'],
  ['slash hack', 'Hack and Slash'],
  ['(two-handed', 'Two-handed'],
  ['ольг', 'Ольга'],
])('%s finds %s', (query, title) => {
  expect(among([title, 'Other'], query)).toEqual([title]);
});

test('any one typo is forgiven', () => {
  const word = fc.stringMatching(/^[a-z]{5,12}$/);
  fc.assert(
    fc.property(word, fc.nat(), fc.stringMatching(/^[a-z]$/), (title, n, letter) => {
      const at = n % title.length;
      const [before, here, after] = [title.slice(0, at), title[at], title.slice(at + 1)];
      for (const rest of [
        after,
        letter + after,
        letter + here + after,
        after.slice(0, 1) + here + after.slice(1),
      ])
        expect(among([title], before + rest)).toEqual([title]);
    }),
    { seed: 1 },
  );
});

test.each(['dxngxr', 'dafy dangre', 'dxn', '', ' .* ', 'danger '.repeat(15)])(
  '“%s” does not find Defy Danger',
  (query) => {
    expect(among(['Defy Danger'], query)).toEqual([]);
  },
);

test('the whole name leads, then its start, a later word, a part of a word and a typo', () => {
  const best = ['Ring', 'Ringleader', 'A ring', 'Spring', 'Rung'];
  expect(among(best.toReversed(), 'ring')).toEqual(best);
});

test.each([
  ['dis', ['table', 'wilds/discovery']],
  ['dan', ['table', 'wilds/danger']],
  ['cre', ['table', 'wilds/creature']],
  ['dicsovery', ['table', 'wilds/discovery']],
  ['name', ['table', 'wilds/name']],
  ['end of session', ['session', '1']],
  ['defy', ['move', 'dw/defy-danger']],
])('%s puts %j first', (query, sheet) => {
  expect(search(index, query)[0].sheet).toEqual(sheet);
});

test('every table is offered once, and every piece of lore has an address of its own', () => {
  const tables = everything.filter(({ sheet }) => sheet?.[0] === 'table').map(({ sheet }) => sheet[1]);
  expect(tables.sort()).toEqual(allTables.map(({ id }) => id).sort());
  const addresses = allRulesText.flatMap((list) =>
    Object.keys(list.entries).map((name) => entryAddress(list, name)),
  );
  expect(new Set(addresses).size).toBe(addresses.length);
});

test('the books give three aims and 12 + 3 + 2 principles', () => {
  const lists = allRulesText.filter(({ title }) => /^(Agenda|Principles)/.test(title));
  expect(lists.map(({ entries }) => Object.keys(entries).length)).toEqual([3, 12, 3, 2]);
});

test('a note is found by a word deep inside it', () => {
  const scratch = new MemoryStore();
  const id = 'n1';
  const text = `${'and so on '.repeat(30)}we owe Zsófia a goat`;
  scratch.records.set(id, { id, kind: Note.name, campaign: '', text, at: 0 });
  const things = searchItemsIn(scratch);
  const [note] = search(buildSearchIndex(things), 'zsofia');
  expect(note.to).toBe(`/journal?note=${id}`);
  expect(excerpt(note.title, 'zsofia')).toBe('…on we owe Zsófia a goat');
});

test('places and ways are found by name, with nothing written about them', () => {
  const world = new MemoryStore();
  const { place } = world.act(addPlace, { type: 'site', name: 'Zsófia’s Well' });
  const points = [0, 90].map((x) => ({ x, y: 0 }));
  const { way } = world.act(addWay, { type: 'river', name: 'Zsófia’s Tears', points });
  expect(search(buildSearchIndex(searchItemsIn(world)), 'zsofia').map(({ to }) => to)).toEqual([
    `/world/place/${place.id}`,
    `/world?place=${way.id}`,
  ]);
});

test('every screen that needs no id is found', () => {
  const paths = features.flatMap(({ routes = [] }) => routes.map(({ path }) => path.replace(/\/\$$/, '')));
  expect(paths.filter((path) => !path.includes('$') && !everything.some(({ to }) => to === path))).toEqual(
    [],
  );
});

test.each([
  ['journal', '/journal'],
  ['monster maker', '/monsters/new'],
  ['settings', '/settings'],
])('%s puts its screen first', (query, to) => {
  expect(search(index, query)[0].to).toBe(to);
});

const TERMS =
  'Oath,ongoing,forward,hold,debility,weak,shaky,sick,stunned,confused,scarred,stun,damage,armor,Load,bond,alignment,XP,HP,preparation,leverage,cantrip,rote,multiclass,replaces,stable,piercing,Enmity,Prosperity,Loyalty,Quality,Cost,Lucre,Guide,Gloom,DP,maneuver,Luck,boon token';

test.each([
  ...TERMS.split(',').map((term) => [term, term]),
  ['debilities', 'debility'],
  ['bonds', 'bond'],
  ['oaths', 'oath'],
])('a player who looks up “%s” gets its entry first', (query, term) => {
  const forPlayers = buildSearchIndex(
    everything.filter(({ gm, sheet, to }) => !gm && (sheet?.[0] === 'move' || to?.startsWith('/rules'))),
  );
  const [first] = search(forPlayers, query);
  expect([first.title.toLowerCase(), first.to]).toEqual([
    term.toLowerCase(),
    expect.stringContaining('part=glossary'),
  ]);
});

test.each([
  'Oath',
  'Ongoing',
  'Hold',
  'Separate them',
  'Make them backtrack',
  'Ask, say, or roll',
  'Naming things',
  'Chalkwood Downs',
])('the GM who looks up “%s” gets its entry first', (title) => {
  expect(search(index, title)[0]).toMatchObject({ title, to: expect.stringMatching(/^\/rules\?/) });
});
