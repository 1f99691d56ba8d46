import { seededChance, shuffled } from '../../src/engine/chance';
import { dumpDatabase, layDatabase } from '../format/dump';
import { frozen, GM } from '../format/frozen';
import { type App, expect, test } from '../support/app';
import { afterKill, killer, STALLING_WORKER, stallCommit, stallWrite, VICTIMS } from '../support/kill';
import { copyCode, launchDevice, linkState, pairByText, showInvitation } from '../support/link';
import { moveStock, STOCK, stockUp, storedStock } from '../support/rations';
import {
  copyParcel,
  fileForOtherDevice,
  openFile,
  pasteParcel,
  saveFile,
  showParcel,
} from '../support/share';

// The seed settles what is killed, and after which write. SEED=2 tries others.
const chanceFor = (name: string) => seededChance(`${process.env.SEED ?? 1} ${name}`);
const START = 2000;
/** The taps that go on while a kill is on its way. */
const EXTRA = 10;

test.describe.configure({ timeout: 360_000 });

const countdown = (taken: number) => Array.from({ length: taken + 1 }, (_, step) => START - step);
const figureIn = ({ text }: { text: string }) => Number(text.replace(/\D/g, ''));

test('1,000 acknowledged writes outlive kills of the worker, the page and the browser, each once @slow', async ({
  launch,
}) => {
  const chance = chanceFor('writes');
  let app = await launch();
  await app.workerReady();
  await stockUp(app, START);
  let taken = 0;
  const victims = shuffled(chance, [...VICTIMS, ...VICTIMS, ...VICTIMS]);
  for (const [round, victim] of victims.entries()) {
    const times = Math.ceil(1000 / victims.length) + chance.die(20);
    const kill = await killer(app, victim);
    const acknowledged = await moveStock(app, 'less', times, EXTRA);
    await kill();
    app = await afterKill(app, victim, () => launch('gm', [], false));
    // A page that lives must save every tap.
    const least = victim === 'worker' ? times + EXTRA : acknowledged;
    if (victim === 'worker') await expect(app.box(STOCK)).toHaveValue(String(START - taken - least));
    else await app.workerReady();
    await app.open('/party');

    const { rations, own, repeatedIds } = await storedStock(app);
    const about = `Round ${round + 1}, the ${victim}`;
    expect(START - rations - taken, about).toBeGreaterThanOrEqual(least);
    expect(START - rations - taken, about).toBeLessThanOrEqual(times + EXTRA);
    taken = START - rations;
    expect(own.map(figureIn), about).toEqual(countdown(taken));
    expect(repeatedIds, about).toEqual([]);
    await expect(app.box(STOCK)).toHaveValue(String(rations));
  }
});

/** The frozen format 1 database, after its GM has stocked up and then taken 1,000 rations, one by one. */
function format1Database() {
  const database = frozen(1, 'database.json.gz');
  const { records, entries } = database.stores;
  const party = records.rows.find(({ kind, campaign }) => kind === 'party' && campaign === GM);
  for (const [step, rations] of countdown(1000).entries()) {
    const before = { ...party };
    party.rations = rations;
    entries.rows.push({
      id: `01${String(step).padStart(4, '0')}taken`,
      seq: 1000 + step,
      campaign: GM,
      device: 'device',
      at: 0,
      text: `${rations} rations in stock`,
      changes: [{ id: party.id, before, after: { ...party }, counts: { rations: [0, 99_999] } }],
      faces: [],
    });
  }
  return database;
}

test('kills during an upgrade from format 1 leave the old data whole, and then every step is there once @slow', async ({
  launch,
  site,
}) => {
  const chance = chanceFor('upgrade');
  const database = format1Database();
  const records = database.stores.records.rows;
  const openBlank = ({ page }: App) => page.goto(`${site.url}licences.txt`);
  let app = await launch();
  await app.workerReady();
  await app.saved();
  await openBlank(app);
  await app.page.evaluate(layDatabase, database);
  const before = JSON.stringify(await app.page.evaluate(dumpDatabase));

  // The upgrade is the page's work, so it outlives the worker, which therefore goes last.
  for (const victim of [
    ...shuffled(chance, ['page', 'browser', 'page', 'browser'] as const),
    'worker',
  ] as const) {
    await openBlank(app);
    expect(JSON.stringify(await app.page.evaluate(dumpDatabase)) === before).toBe(true);
    await app.page.evaluate((id) => localStorage.setItem('rushlight:campaign', JSON.stringify(id)), GM);
    const stalled = `() => (document.documentElement.dataset.stalled = '')`;
    await app.page.addInitScript(`release = (${stallWrite})(${chance.die(records.length)}, ${stalled})`);
    await app.page.goto(site.url);
    await expect(app.page.getByRole('progressbar', { name: 'Updating your campaigns' })).toBeVisible();
    await expect(app.page.locator('html[data-stalled]')).toBeAttached();
    await (await killer(app, victim))();
    app = await afterKill(app, victim, () => launch('gm', [], false));
  }
  await app.page.evaluate('release()');
  await expect(app.page.locator('h1')).toBeVisible();
  await app.open('/party');

  const { rations, own, repeatedIds } = await storedStock(app, GM);
  expect(rations).toBe(START - 1000);
  expect(own.filter(({ id }) => id.endsWith('taken')).map(figureIn)).toEqual(countdown(1000));
  expect(repeatedIds).toEqual([]);
  // The upgrade gives portraits and boons new ids.
  const keys = (rows) =>
    rows.map(({ campaign, kind, id }) => [campaign, kind, /^(portrait|boons)$/.test(kind) || id].join());
  expect(keys(await app.storedRows('records'))).toEqual(expect.arrayContaining(keys(records)));
  await app.tap('Undo: 1000 rations in stock');
  await expect(app.box(STOCK)).toHaveValue('1001');
});

/** Each sender's way to get its copy of the campaign, its screen with the stock, and its way to make a file. */
const SENDERS = {
  'a player’s parcel': {
    async join(gm: App, ann: App) {
      await pasteParcel(ann, await copyParcel(gm, 'Ann'));
      await ann.tap('Make this Ann’s device');
      await ann.box(STOCK).waitFor();
    },
    route: '/',
    async file(ann: App) {
      await showParcel(ann, 'Hand in');
      return saveFile(ann, 'Send a file');
    },
  },
  'a file from the GM’s other device': {
    async join(gm: App, laptop: App) {
      await openFile(laptop, await fileForOtherDevice(gm, 'Send the whole campaign'));
      await laptop.tap('Restore 1 campaign');
      await expect(laptop.notice).toContainText('Restored 1 campaign');
    },
    route: '/party',
    file: fileForOtherDevice,
  },
};

for (const [place, [what, { join, route, file }]] of Object.entries(SENDERS).entries()) {
  test(`kills during the merge of ${what} leave all of it or none, and it counts once @slow`, async ({
    app: sender,
    launch,
    site,
  }) => {
    const chance = chanceFor(what);
    site.workerPrelude = STALLING_WORKER;
    let gm = await launch();
    await stockUp(gm, START);
    await join(gm, sender);
    let [stock, taps] = [START, 1];
    for (const victim of shuffled(chance, VICTIMS)) {
      const [taken, added] = [10 + chance.die(20), chance.die(9)];
      await moveStock(await sender.open(route), 'less', taken);
      const parcel = await file(sender);
      await gm.workerReady();
      await moveStock(await gm.open('/party'), 'more', added);
      stock += added;
      taps += added + taken;

      // Between them, the two senders meet each kill on both sides of the commit. A merge has four writes or more.
      const commits = (VICTIMS.indexOf(victim) + place) % 2 === 0;
      await openFile(gm, parcel);
      await gm.control('Accept').waitFor();
      const [kill, stalled] = [
        await killer(gm, victim),
        await stallCommit(gm, commits ? 'reply' : chance.die(4)),
      ];
      await gm.tap('Accept');
      await stalled();
      await kill();
      gm = await afterKill(gm, victim, () => launch('gm', [], false));
      await gm.open('/party');
      const isMerged = commits || victim === 'worker';
      expect((await storedStock(gm)).rations, victim).toBe(isMerged ? stock - taken : stock);

      await openFile(gm, parcel);
      if (isMerged) await expect(gm.sheet).toContainText('has already been read');
      else {
        await gm.tap('Accept');
        await expect(gm.status).toContainText('Accepted');
      }
      stock -= taken;
      const { rations, all, repeatedIds } = await storedStock(gm);
      expect({ rations, taps: all.length, repeatedIds }, victim).toEqual({
        rations: stock,
        taps,
        repeatedIds: [],
      });
    }
  });
}

/** By its address, as a kill may lose the device's note that it was linked. */
async function pairAgain(gm: App, ann: App) {
  await showInvitation(gm, 'Ann');
  await ann.open('/link?join=1');
  await ann.box('Or paste the GM’s code').fill(await copyCode(gm));
  await gm.box('Or paste the reply').fill(await copyCode(ann));
  await expect(linkState(gm)).toHaveText('1 linked', { timeout: 30_000 });
  await expect(ann.page).toHaveURL(/#\/$/);
}

for (const side of ['gm', 'ann'] as const) {
  test(`kills of the ${side === 'gm' ? 'host' : 'guest'} during play over the link lose and double nothing @slow`, async ({
    launch,
  }) => {
    const chance = chanceFor(side);
    const start = (name: string) => launchDevice(launch, name);
    const [gm, ann] = await Promise.all(['gm', 'ann'].map(start));
    const table = { gm, ann };
    await Promise.all([gm.workerReady(), ann.workerReady()]);
    await stockUp(gm, START);
    await pairByText(gm, ann, 'Ann');
    const other = side === 'gm' ? 'ann' : 'gm';
    // The GM's first step is the stocking up.
    const made = { gm: 1, ann: 0 };
    const WAYS = { gm: 'less', ann: 'more' } as const;

    for (const victim of shuffled(chance, VICTIMS)) {
      await table.gm.open('/party');
      const times = 10 + chance.die(20);
      const kill = await killer(table[side], victim);
      // The other side taps on through the kill.
      const playing = moveStock(table[other], WAYS[other], times + 2 * EXTRA);
      const acknowledged = await moveStock(table[side], WAYS[side], times, EXTRA);
      await kill();
      await playing;
      made[other] += times + 2 * EXTRA;
      table[side] = await afterKill(table[side], victim, () => start(side));
      const ownSteps = async () => (await storedStock(table[side])).own.length - made[side];
      if (victim === 'worker') await expect.poll(ownSteps).toBe(times + EXTRA);
      else await table[side].open('/');
      const kept = await ownSteps();
      expect(kept, victim).toBeGreaterThanOrEqual(acknowledged);
      expect(kept, victim).toBeLessThanOrEqual(times + EXTRA);
      made[side] += kept;

      if (victim !== 'worker') await pairAgain(table.gm, table.ann);
      const stock = START - (made.gm - 1) + made.ann;
      for (const [name, app] of Object.entries(table)) {
        await expect
          .poll(() => storedStock(app), { message: `${name}, after the ${victim}`, timeout: 30_000 })
          .toMatchObject({ rations: stock, own: { length: made[name] }, repeatedIds: [] });
      }
      // The GM's journal has Ann's very steps.
      const [{ all }, { own }] = [await storedStock(table.gm), await storedStock(table.ann)];
      expect(all).toHaveLength(made.gm + made.ann);
      expect(all.map(({ id }) => id)).toEqual(expect.arrayContaining(own.map(({ id }) => id)));
    }
  });
}
