import { readFileSync } from 'node:fs';
import { type App, test as base, expect } from '../support/app';
import {
  copyCode,
  expectAllAgree,
  expectLinked,
  holdUp,
  launchDevice,
  linkState,
  NAMES,
  openJoin,
  playApart,
  playScene,
  prepareScene,
  SECRETS,
  showInvitation,
} from '../support/link';
import { storedCharacter } from '../support/share';
import { Mosquitto, PASSWORD, USER } from './mosquitto';

const test = base.extend<{ broker: Mosquitto; device: (name: string) => Promise<App> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  broker: async ({}, use, info) => {
    const broker = await Mosquitto.create(info.outputPath('broker'));
    await broker.start();
    await use(broker);
    await broker.stop();
  },
  device: async ({ launch, broker }, use) => {
    const apps: App[] = [];
    await use(async (name) => {
      const app = await launchDevice((profile, args) => launch(profile, [...args, broker.trust]), name);
      apps.push(app);
      return app;
    });
    // The browser logs each try at a broker that is down.
    const down = `WebSocket connection to '${broker.address}/' failed`;
    for (const app of apps) {
      await app.page.context().close();
      app.problems = app.problems.filter((problem) => !problem.startsWith(down));
    }
  },
});

async function turnOn(gm: App, address: string, password = PASSWORD) {
  await gm.type('Broker’s address', address);
  await gm.type('User name', USER);
  await gm.type('Password', password);
  await gm.tap('Turn the relay on');
}

async function useRelay(gm: App, broker: Mosquitto) {
  await gm.open('/link');
  await gm.tap(/^Use a relay/);
  await turnOn(gm, broker.address);
  await expect(gm.top.getByText('Connected', { exact: true })).toBeVisible();
}

async function joinByText(guest: App, name: string, code: string, broker: Mosquitto) {
  await openJoin(guest, name);
  await guest.box('Or paste the GM’s code').fill(code);
  await guest.tap(`Join through ${broker.host}`);
}

const keptOn = (app: App) =>
  app.page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('rushlight:relay')));

const secretsOn = (app: App): Promise<string[]> =>
  app.page.evaluate(() =>
    JSON.parse(localStorage.getItem('rushlight:relay')).pairings.map(({ secret }) => secret),
  );

async function hasLoadedMqtt({ page }: App) {
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  return urls
    .flatMap((url) => /assets\/.*\.js$/.exec(url) ?? [])
    .some((file) => readFileSync(`dist/app/${file}`, 'utf8').includes('mqttjs'));
}

test('a wrong address, a wrong password and a broker that is down are each said in words', async ({
  device,
  broker,
}) => {
  const gm = await device('gm');
  await gm.open('/link');
  await gm.tap(/^Use a relay/);
  const alert = gm.top.getByRole('alert');
  await turnOn(gm, `mqtt://${broker.host}`);
  await expect(alert).toContainText('starts with wss://');
  expect(await hasLoadedMqtt(gm)).toBe(false);

  await turnOn(gm, broker.address, 'wrong');
  await expect(alert).toHaveText(`${broker.host} refused the user name or password.`);
  expect(await hasLoadedMqtt(gm)).toBe(true);
  await broker.stop();
  await turnOn(gm, broker.address);
  await expect(alert).toContainText(`Cannot reach ${broker.host}.`);
  expect(await keptOn(gm)).toEqual([]);

  await broker.start();
  await gm.tap('Turn the relay on');
  const connected = gm.top.getByText('Connected', { exact: true });
  await expect(connected).toBeVisible();
  await broker.stop();
  await expect(alert).toContainText(`Cannot reach ${broker.host}.`);
  await broker.start();
  await expect(connected).toBeVisible();

  await gm.tap('Turn off');
  await expect.poll(() => broker.log).toContain('Received DISCONNECT');
  await gm.reload();
  await gm.control(/^Use a relay/).waitFor();
  expect(await hasLoadedMqtt(gm)).toBe(false);
  expect(await gm.page.evaluate(() => JSON.stringify(localStorage))).not.toContain(PASSWORD);
});

test('the scene passes through Mosquitto, across its restart and reloads, and a subscriber reads no name', async ({
  device,
  broker,
}) => {
  test.setTimeout(300_000);
  const { client, heard } = await broker.subscriber();
  const [gm, ann, ben, display] = await Promise.all(['gm', 'ann', 'ben', 'display'].map(device));
  const table = { gm, ann, ben, display };
  await prepareScene(gm);
  await useRelay(gm, broker);

  for (const [guest, name] of [
    [ann, 'Ann'],
    [ben, 'Ben'],
    [display, 'A display'],
  ] as const) {
    await showInvitation(gm, name);
    await holdUp(gm, guest);
    await openJoin(guest, name);
    await guest.control(`Join through ${broker.host}`).waitFor();
    expect(await hasLoadedMqtt(guest)).toBe(false);
    await guest.tap(`Join through ${broker.host}`);
    await expectLinked(gm, guest, name);
    expect(Math.max(gm.taps, guest.taps)).toBeLessThanOrEqual(3);
  }
  await playScene(table);

  await broker.stop();
  await expect(linkState(gm)).toHaveText('3 lost');
  await expect(linkState(ann)).toHaveText('Lost');
  await playApart(table);
  await ann.reload();
  const beforeRestart = heard.length;
  await broker.start();
  await expectAllAgree(table);

  await gm.reload();
  await expect(linkState(gm)).toHaveText('3 linked');
  await ann.open('/');
  await ann.reload();
  await ann.tap('Wound Hilda, 2 of 4 HP');
  await expect.poll(() => storedCharacter(gm, 'Hilda')).toMatchObject({ hp: 1 });

  await client.endAsync();
  expect(beforeRestart).toBeGreaterThan(20);
  expect(heard.length).toBeGreaterThan(beforeRestart);
  for (const { topic } of heard) expect(topic).toMatch(/^rushlight\/[0-9a-f]{32}\/(host|guest)$/);
  const payloads = Buffer.concat(heard.map(({ payload }) => payload));
  // Names of three letters would turn up in random bytes by chance.
  for (const words of [...NAMES, ...SECRETS, '"Ann"', '"Ben"', 'player']) {
    expect(payloads.includes(words), words).toBe(false);
    expect(broker.log).not.toContain(words);
  }
});

test('a code works once, one tab runs the relay, and a removed device’s key is forgotten', async ({
  device,
  broker,
}) => {
  test.setTimeout(180_000);
  const [gm, ann, late] = await Promise.all(['gm', 'ann', 'late'].map(device));
  await prepareScene(gm);
  await useRelay(gm, broker);
  await showInvitation(gm, 'Ann');
  const code = await copyCode(gm);
  await joinByText(ann, 'Ann', code, broker);
  await expectLinked(gm, ann, 'Ann');
  await joinByText(late, 'Ann', code, broker);

  const [secret] = await secretsOn(gm);
  expect(await secretsOn(ann)).toEqual([secret]);
  // Backups, parcels and exports are made of these.
  for (const app of [gm, ann]) {
    const stored = JSON.stringify([await app.storedRows('records'), await app.storedRows('journal')]);
    expect(stored).toContain('Hilda');
    for (const hidden of [secret, PASSWORD, broker.host]) expect(stored).not.toContain(hidden);
  }

  const secondTab = await gm.page.context().newPage();
  await secondTab.goto(`${gm.site.url}#/party`);
  await expect(gm.top.getByText('Another tab has taken the relay over.')).toBeVisible();
  await ann.tap('Wound Hilda, 4 of 4 HP');
  await expect(secondTab.getByRole('button', { name: 'Wound Hilda, 3 of 4 HP' })).toBeVisible();
  await secondTab.close();
  await expect(linkState(gm)).toHaveText('1 linked');

  await expect(late.top.getByRole('alert')).toContainText('A relay code works once', { timeout: 15_000 });
  expect(await keptOn(late)).toEqual([]);

  await gm.tap('Remove Ann');
  await expect.poll(() => secretsOn(gm)).toEqual([]);
  expect(await keptOn(gm)).toEqual(['rushlight:relay']);
  await expect.poll(() => keptOn(ann)).toEqual([]);
});

test('two displays both rejoin after the GM’s reload', async ({ device, broker }) => {
  const [gm, ...displays] = await Promise.all(['gm', 'first', 'second'].map(device));
  await useRelay(gm, broker);
  for (const display of displays) {
    await showInvitation(gm, 'A display');
    await joinByText(display, 'A display', await copyCode(gm), broker);
    await expect(display.page).toHaveURL(/#\/display$/);
  }
  await gm.reload();
  await expect(linkState(gm)).toHaveText('2 linked');
});
