import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { NO_RELEASE } from '../support/builds';
import { expectServes } from '../support/serving';
import { inRelease, RELEASE_FOLDER } from './release';

test.skip(!RELEASE_FOLDER, NO_RELEASE);

const COMMAND = 'dist/cli/rushlight.js';
const commands = () => [inRelease(COMMAND), COMMAND];

/** What the release prints, and what this build does. */
const printed = (...args: string[]) =>
  commands().map((file) =>
    execFileSync(process.execPath, [file, ...args], { encoding: 'utf8', stdio: 'pipe', maxBuffer: 1e8 }),
  );
const json = (...args: string[]) => printed(...args, '--json').map((text) => JSON.parse(text));
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([match]) => match);

test('every command and flag is still there', () => {
  const names = found(printed('--help')[0], /(?<=^ {2})[a-z]+/gm);
  expect(names).toEqual(['serve', 'roll', 'odds', 'muster', 'deal', 'tables']);
  for (const name of names) {
    const [then, now] = printed(name, '--help').map((help) => found(help, /(?<=^ {2})--[a-z-]+( [A-Z]+)?/gm));
    expect(then, name).not.toEqual([]);
    expect(now, name).toEqual(expect.arrayContaining(then));
  }
  for (const args of [['-h'], ['help'], ['help', 'roll']]) expect(printed(...args)[1]).toContain('roll');
  for (const flag of ['-v', '--version']) expect(printed(flag)[1]).toMatch(/^\d+\.\d+\.\d+\n$/);
});

for (const line of [
  'roll 2d6+1 --seed a',
  'roll 4d6kh3*10 --seed b --times 50',
  'roll b[2d8]+d6! --seed c --times=50',
  'roll funnel/occupation --seed d --times 200',
  'odds 3d6',
  'odds d6!',
  'muster 200 --seed e',
  'muster 20 --luck --seed f',
]) {
  test(`${line} gives what it gave`, () => {
    const [[then, now], [thenText, nowText]] = [json(...line.split(' ')), printed(...line.split(' '))];
    expect(now).toMatchObject(then);
    expect(nowText).toBe(thenText);
  });
}

test('a seed deals the same dungeon', () => {
  // A room's id only tells the passages where they lead.
  const byPlace = ({ rooms, passages, ...dungeon }) => {
    const place = (id: string) => rooms.findIndex((room) => room.id === id);
    return {
      ...dungeon,
      rooms: rooms.map((room) => ({ ...room, id: [typeof room.id, place(room.id)] })),
      passages: passages.map((way) => ({ ...way, from: place(way.from), to: place(way.to) })),
    };
  };
  for (const rooms of ['1', '9', '63']) {
    const [then, now] = json('deal', rooms, '--seed', rooms).map(byPlace);
    expect(then.rooms).toHaveLength(Number(rooms));
    expect(now).toMatchObject(then);
  }
});

test('every table keeps its id, its dice and its rows’ numbers', () => {
  const [then, now] = json('tables');
  // Rows have been reworded, closer to their books.
  const unworded = ({ rows, ...table }) => ({
    ...table,
    rows: rows.map((row) => ({ ...row, text: expect.any(String) })),
  });
  expect(then).toHaveLength(224);
  expect(then.map(({ id }) => now.find((table) => table.id === id))).toMatchObject(then.map(unworded));
});

test('a seed chooses the same rows of a table', () => {
  for (const id of ['wilds/discovery', 'wilds/danger', 'wilds/dungeon', 'kuyama/roadside']) {
    const [then, now] = json('roll', id, '--seed', 'g', '--times', '20');
    expect(now, id).toMatchObject(then.map(({ total }) => ({ total, text: expect.any(String) })));
  }
});

for (const [name, text] of Object.entries({
  'omens.csv': 'd6,Omen,Sign\n1-2,Crows,Black\n3-5,"[[1d6]] wolves, lean",Grey\n6,Rain,Wet\n',
  'omens.md': '# Omens\n\n| d4 | Omen |\n| --- | --- |\n| 1 | Crows |\n| 3-4 | Rain |\n',
  'omens.txt': 'Omens\n1. Crows\n2. Rain\n',
})) {
  test(`${name} is read as it was`, () => {
    const file = test.info().outputPath(name);
    writeFileSync(file, text);
    const [then, now] = json('tables', file);
    expect(then[0].rows[0].text).toContain('Crows');
    expect(now).toMatchObject(then);
  });
}

test('an error is still one line, with exit status 1', () => {
  for (const args of [['roll', 'no/such'], ['deal', '64'], ['odds'], ['muster', '1', '--wrong']]) {
    for (const file of commands()) {
      // Node adds a warning if the runner's colour settings disagree with the user's.
      expect(spawnSync(process.execPath, [file, ...args], { encoding: 'utf8', env: {} })).toMatchObject({
        status: 1,
        stdout: '',
        stderr: expect.stringMatching(/^rushlight: .+\n$/),
      });
    }
  }
});

test('it serves, by name and by default', async () => {
  await expectServes(process.execPath, [COMMAND, 'serve', '--host', '127.0.0.1']);
  await expectServes(process.execPath, [COMMAND]);
});
