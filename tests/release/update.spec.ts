import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { FORMAT } from '../../src/store/format';
import { type App, DEVICE, expect, test } from '../support/app';
import { pasteBackup } from '../support/backup';
import { NO_RELEASE } from '../support/builds';
import { launchOptions } from '../support/chromium';
import { seedDice } from '../support/seeded-dice';
import { copyParcel, editCharacter, pasteParcel, storedCharacter } from '../support/share';
import type { Site } from '../support/site';
import { inRelease, RELEASE_FOLDER, releasedSupport } from './release';

test.skip(!RELEASE_FOLDER, NO_RELEASE);

const NOTE = 'The miller lied 🐺';
const PLAYED = ['campaign', 'party', 'character', 'item', 'note', 'chase', 'runner'];
const DEALT = ['tarot-dungeon', 'tarot-room', 'tarot-passage'];

const recordsOf = (app: App) => Promise.all([...PLAYED, ...DEALT].map((kind) => app.stored(kind)));
const databaseVersion = ({ page }: App) =>
  page.evaluate(async () => (await indexedDB.databases()).find(({ name }) => name === 'rushlight').version);

/** Starts the release on the profile that `launch` uses, driven by its own helpers. */
async function launchRelease(site: Site) {
  const { App: ReleasedApp } = await releasedSupport('app');
  const context = await chromium.launchPersistentContext(test.info().outputPath('gm'), {
    ...launchOptions,
    ...DEVICE,
  });
  await seedDice(context);
  return new ReleasedApp(context.pages()[0], site);
}

/** An evening, a player's character, a note, a hand-over and a backup. */
async function playInRelease(old) {
  const [{ playEvening }, { typeIn }, { copied }, { writeNote, downloaded }] = await Promise.all(
    ['evening', 'party', 'share', 'keeping'].map(releasedSupport),
  );
  await old.readyOffline();
  await playEvening(old);
  await old.open('/party');
  await typeIn(old, 'Hildegard', { Player: 'Ann', Constitution: '16' });
  await old.tap('Wound Hildegard, 4 of 4 HP');
  const handOver = await copied(old, 'Ann');
  await writeNote(old, NOTE);
  await old.open('/settings');
  const backup = (await downloaded(old, 'Back up now')).text;
  expect([handOver, backup]).toEqual([
    expect.stringContaining('format 1'),
    expect.stringContaining('format 1'),
  ]);
  return { handOver, backup, records: await recordsOf(old) };
}

/** The records are as the release stored them, the screens show them, and its last step can be undone. */
async function expectWhole(app: App, records: object[][]) {
  const main = app.page.getByRole('main');
  await app.open('/party');
  await expect(app.control(/^Wound /)).toHaveCount(12 + 1);
  await expect(app.control('Wound Hildegard, 3 of 4 HP')).toBeVisible();
  await expect(app.box('Rations in stock')).toHaveValue(String(60 - 12));
  await app.open(`/tarot/${(await app.stored('tarot-dungeon'))[0].id}`);
  await expect(main.locator('.tarot-room')).toHaveCount(9);
  await app.open('/chase');
  await expect(app.page.locator('h1')).toHaveText('Chase · round 2');
  await app.open('/journal');
  await expect(main).toContainText('Ate 12 rations');
  await expect(main).toContainText(NOTE);
  await app.undo();
  await expect.poll(() => app.stored('note')).toEqual([]);
  await app.redo();
  await expect.poll(() => recordsOf(app)).toMatchObject(records);
}

test('what the release saved, backed up and handed over is whole after an update in place', async ({
  site,
  launch,
}) => {
  const released = sirv(inRelease('dist/app'), { dev: true });
  site.intercept = (request, response) => {
    released(request, response);
    return true;
  };
  site.precachesAll = true;
  const old = await launchRelease(site);
  const { handOver, backup, records } = await playInRelease(old);
  expect(records.filter((list) => list.length === 0)).toEqual([]);
  expect(await databaseVersion(old)).toBe(1);

  await test.step('the released worker fetches this build, which starts on a tap with no server', async () => {
    site.intercept = undefined;
    await old.open('/');
    await old.reload();
    await expect(old.control(/^Update/)).toBeVisible({ timeout: 120_000 });
    await site.stop();
    await old.tap(/^Update/);
    await expect(old.page.getByText('Rushlight was updated')).toBeVisible({ timeout: 60_000 });
    await expect(old.page.getByText('Ready offline', { exact: true })).toBeVisible({ timeout: 60_000 });
    expect(await databaseVersion(old)).toBe(FORMAT);
    await old.quit();
    expect(old.problems).toEqual([]);
  });

  const gm = await launch();
  await test.step('a restart, still with no server, has it all', () => expectWhole(gm, records));

  await site.start();
  site.precachesAll = false;
  await test.step('the backup restores on a new device', async () => {
    const spare = await launch('spare');
    await spare.open('/settings?restore=1');
    await pasteBackup(spare, backup);
    await spare.tap('Restore 1 campaign');
    await expect(spare.page.locator('dialog')).toHaveCount(0);
    await expectWhole(spare, records);
  });

  await test.step('the hand-over opens on a player’s new device, and her reply reaches the GM', async () => {
    const ann = await launch('ann');
    await pasteParcel(ann, handOver);
    await ann.tap('Make this Ann’s device');
    await expect(ann.control('Wound Hildegard, 3 of 4 HP')).toBeVisible();
    await editCharacter(ann, 'Hildegard', 'XP', '2');
    await pasteParcel(gm, await copyParcel(ann, 'Hand in'));
    await gm.tap('Accept');
    await expect.poll(() => storedCharacter(gm, 'Hildegard')).toMatchObject({ xp: 2, hp: 3 });
  });
});
