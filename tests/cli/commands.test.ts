import { expect, test } from 'vitest';
import { run } from '../../src/cli/run';
import { allTables } from '../../src/tools/tables/rules/registry';

const words = (line: string) => line.split(' ');
const json = async (line: string) => JSON.parse(await run([...words(line), '--json', '--seed', 'ember']));

test('dice show their total and their working', async () => {
  expect(await run(['roll', '3d1 + 2', '--times=2'])).toBe('5 = 1 + 1 + 1 + 2\n5 = 1 + 1 + 1 + 2');
  const totals = (await json('roll 2d6+1 --times 2000')).map(({ total }) => total);
  expect(totals).toHaveLength(2000);
  expect(new Set(totals)).toEqual(new Set([3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]));
});

test('every table rolls by its id, with no slot left open', async () => {
  expect(allTables.map(({ id }) => id)).toContain('funnel/occupation');
  for (const { id } of allTables) {
    for (const { text } of await json(`roll ${id} --times 30`)) expect(text, id).toMatch(/^[^{}]+$/);
  }
});

test.each(['roll 20d20', 'roll funnel/occupation --times 20', 'muster 3', 'deal 9'])(
  '%s repeats with a seed, and only then',
  async (line) => {
    const [one, again, other, free, freeAgain] = await Promise.all(
      [' --seed 1', ' --seed 1', ' --seed 11', '', ''].map((seed) => run(words(line + seed))),
    );
    expect(again).toBe(one);
    expect(new Set([one, other, free, freeAgain]).size).toBe(4);
  },
);

test('muster gives whole villagers, with Luck only if asked', async () => {
  const villagers = await json('muster 200');
  expect(new Set(villagers.map(({ name }) => name)).size).toBe(200);
  for (const { name, scores, maxHp, traits, gear, bond } of villagers) {
    expect(Object.keys(scores)).toEqual(['str', 'dex', 'con', 'int', 'wis', 'cha']);
    expect(maxHp).toBe(Math.ceil(scores.con / 4));
    expect(traits).toHaveLength(2);
    for (const item of gear) expect(item).toMatch(/ wt\)$|^[\d,]+ coins?$/);
    expect(villagers.some((other) => other.name !== name && bond.includes(other.name))).toBe(true);
  }
  expect(villagers.flatMap(({ gear }) => gear).length).toBeGreaterThan(200);
  expect((await json('muster 1 --luck'))[0].scores.luc).toBeGreaterThanOrEqual(3);
  expect(await run(words('muster 1 --luck'))).toMatch(/CHA \d+ \(.+\) {2}LUC \d+/);
});

test('deal gives each card once, and passages that reach every room', async () => {
  const { rooms, passages } = await json('deal 21');
  expect(rooms.map(({ card }) => card).sort((a, b) => a - b)).toEqual(
    Array.from({ length: 21 }, (_, index) => index + 1),
  );
  expect(new Set(passages.flatMap(({ from, to }) => [from, to]))).toEqual(new Set(rooms.map(({ id }) => id)));
  // The text lists each passage from both ends.
  expect((await run(words('deal 21 --seed ember'))).match(/^ {2}To [IVX]+: /gm)).toHaveLength(
    passages.length * 2,
  );
});

test('help names every command, and each command its limits', async () => {
  expect(await run(['--help'])).toMatch(/serve.*roll.*muster.*deal/s);
  expect(await run(words('roll -h'))).toContain('1 to 100,000 times');
  expect(await run(words('help deal'))).toContain('1 to 63 rooms');
  expect(await run(['--version'])).toMatch(/^\d+\.\d+\.\d+$/);
});

test.each([
  ['juggle', 'There is no command "juggle"'],
  ['roll', 'roll needs DICE-OR-TABLE'],
  ['roll 2d6 + 1', 'Did not expect "+"'],
  ['roll 2d6 --loud', 'roll has no option --loud'],
  ['roll 2d6 --seed --json', '--seed needs a value'],
  ['roll 2d6 --json=no', '--json takes no value'],
  ['roll 2d6 --times 100001', 'from 1 to 100,000'],
  ['roll 1000d6 --times 100000', 'at most 2,000,000 dice'],
  ['roll 2d6+STR', 'STR needs a character'],
  ['odds 2d6+STR', 'STR needs a character'],
  ['roll 1001d6', 'at most 1,000 dice'],
  ['roll funnel/job', 'There is no table called funnel/job. Try funnel/'],
  [`roll d6 --seed ${'x'.repeat(1001)}`, 'at most 1,000 characters'],
  ['muster 0', 'from 1 to 1,000'],
  ['muster 1001', 'from 1 to 1,000'],
  ['muster 2.5', 'not "2.5"'],
  ['deal 64', 'from 1 to 63'],
  ['serve --port 65536', 'from 0 to 65,535'],
])('refusal %#', async (line, message) => {
  await expect(run(words(line))).rejects.toThrow(message);
});

test('tables lists every table with its rows', async () => {
  const tables = JSON.parse(await run(['tables', '--json']));
  expect(tables.map(({ id }) => id)).toEqual(allTables.map(({ id }) => id));
  const discovery = tables.find(({ id }) => id === 'wilds/discovery');
  expect(discovery).toMatchObject({ title: 'Discovery', warnings: [] });
  expect(discovery.rows.at(-1)).toEqual({ min: 9, max: 12, text: 'Structure' });
  expect(await run(['tables'])).toMatch(
    /^wilds\/discovery +Discovery \(1?d12; The Perilous Wilds, p\. 44\)$/m,
  );
});
