import { writeFileSync } from 'node:fs';
import { seededChance } from '../../src/engine/chance';
import { Monkey, Trail } from '../monkey/monkey';
import { Table } from '../monkey/table';
import { expect, test } from '../support/app';
import { loadKinds } from '../support/kinds';
import { addCharacter } from '../support/party';
import { addressesOf, playerRoutes, routes } from '../support/screen-list';

const SEED = process.env.SEED ?? '1';
const LONG_RUNS = Number(process.env.MONKEY ?? 0);
/** So many long runs share the routes between them. */
const SHARES = 6;
const WIDE_SHARE = 0.2;

interface Visit {
  who: 'gm' | 'player';
  path: string;
}

const VISITS: Visit[] = [
  ...routes.map(({ path }) => ({ who: 'gm', path })),
  ...playerRoutes.map((path) => ({ who: 'player', path })),
];

/** The kind of record that a route is about, if any. */
const kindFor = ({ path }: Visit) => /\$([\w-]+)/.exec(addressesOf(path)[0])?.[1];

function addressOf(visit: Visit, { stored }: Monkey) {
  // A player's maps go by number.
  if (visit.who === 'player' && visit.path.endsWith('/players')) return visit.path.replace('$id', '0');
  const record = stored.unchecked(kindFor(visit))[0];
  return addressesOf(visit.path)[0].replace(/\$[\w-]+/, record?.id);
}

/** In a few turns each, as pairing again takes time. The player begins with what the GM might take away. */
function inOrder(visits: Visit[], seed: string) {
  const chance = seededChance(seed);
  const placeOf = (visit: Visit) =>
    visit.who === 'player' && kindFor(visit)
      ? 0
      : 2 * chance.die(3) + Number(visit.who === 'player') + chance.fraction();
  const places = new Map(visits.map((visit) => [visit, placeOf(visit)]));
  return visits.toSorted((a, b) => places.get(a) - places.get(b));
}

async function play(launch, seed: string, visits: Visit[], steps: number) {
  const trail = new Trail(seed);
  const table = await Table.set(launch, trail);
  const widths = seededChance(`widths/${seed}`);
  const ahead = inOrder(visits, seed);
  try {
    while (ahead.length > 0) {
      const visit = ahead.shift();
      const monkey = table[visit.who];
      await (visit.who === 'player' ? table.link() : table.bringHome(monkey));
      const wide = widths.fraction() < WIDE_SHARE;
      if (wide !== monkey.isWide) await monkey.resize(wide);
      await monkey.open(addressOf(visit, monkey), visit.path);
      const needed = ahead.flatMap((later) => (later.who === visit.who && kindFor(later)) || []);
      for (let step = 0; step < steps; step++) {
        await monkey.step();
        // A later screen needs what this step removed.
        if (needed.some((kind) => monkey.stored.unchecked(kind).length === 0))
          await monkey.tap(monkey.stored.journal.at(-1).undoes ? /^Redo: / : /^Undo: /);
      }
      await monkey.leave();
    }
    await table.link();
    for (const monkey of [table.gm, table.player]) await monkey.look(true);
  } catch (error) {
    trail.report(error.stack);
  }
  writeFileSync(test.info().outputPath('steps.txt'), trail.steps.join('\n'));
  console.log(`Seed ${seed}: ${trail.steps.length} steps`);
  expect([...trail.faults]).toEqual([]);
  // A player's party is their home screen, and its route leads there.
  const isReached = ({ who, path }: Visit) =>
    table[who].reached.has(who === 'player' && path === '/party' ? '/' : path);
  expect(visits.filter((visit) => !isReached(visit))).toEqual([]);
}

test('a monkey on every screen of a GM and a linked player meets no fault', { tag: '@slow' }, async ({
  launch,
}) => {
  test.setTimeout(600_000);
  expect(routes.length).toBeGreaterThan(60);
  expect(playerRoutes.length).toBeGreaterThan(20);
  await play(launch, SEED, VISITS, 4);
});

for (let run = 0; run < LONG_RUNS; run++)
  test(`long run ${run + 1} of the monkey`, { tag: '@slow' }, async ({ launch }) => {
    test.setTimeout(900_000);
    const share = VISITS.filter((_, at) => at % SHARES === run % SHARES);
    await play(launch, `${SEED}/${run + 1}`, share, 30);
  });

test('the monkey sees each sort of fault, and is offered no way outside', async ({ app, page }) => {
  await loadKinds();
  await app.open('/party');
  await addCharacter(app, 'Hilda', { Constitution: '16' });
  const printed: string[] = [];
  const trail = new Trail('planted', (text) => printed.push(text));
  const monkey = await Monkey.on('GM', app, trail);
  const labels = () => monkey.sight.controls.map(({ label }) => label);

  await monkey.open('/link?relay=1');
  await app.box('Broker’s address').waitFor();
  await monkey.look();
  expect(labels()).toEqual(['Close']);
  await monkey.open('/credits');
  const outside = await page.locator('a[target=_blank]').allTextContents();
  expect(outside.length).toBeGreaterThan(0);
  expect(labels().filter((label) => outside.includes(label))).toEqual([]);
  await monkey.open('/party');
  await monkey.tap(/^Wound Hilda/);
  expect(printed).toEqual([]);

  const [hilda] = await app.stored('character');
  expect(hilda.hp).toBe(3);
  await page.evaluate(async (hilda) => {
    const opening = indexedDB.open('rushlight');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction(['journal', 'records'], 'readwrite');
    const step = (text: string, before: object, after: object) => ({
      text,
      changes: [{ id: hilda.id, kind: hilda.kind, before, after }],
    });
    const json = JSON.stringify([
      step('Died', { hp: 3 }, { hp: 0, death: 'Geese' }),
      step('Rose', { hp: 0, death: 'Geese' }, { hp: 5 }),
    ]);
    writing.objectStore('journal').put({ campaign: hilda.campaign, start: 1000, topics: [], json });
    writing.objectStore('records').put({ ...hilda, name: 7 });
    document
      .querySelector('main > .body')
      .insertAdjacentHTML(
        'afterbegin',
        '<p>NaN HP</p><div class="banners"><p>Not saved</p></div><i class="loading"></i>',
      );
    console.error('Logged');
  }, hilda);
  monkey.patience = 1000;
  await monkey.look();
  for (const fault of [
    /^Logged/,
    /^Dead end: it waits for a part to load/,
    /^Shows “NaN HP”/,
    /^A banner: Not saved/,
    /^“Rose”: Breaks an invariant/,
    /^“Rose”: Only Bring back to life raises the dead/,
    /^The database: Name must be text/,
  ])
    expect(printed).toContainEqual(expect.stringMatching(fault));
  expect(printed[0]).toMatch(/Seed planted, after:.*4\. GM at \/party: taps “Wound Hilda/s);
});
