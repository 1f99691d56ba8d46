import { readFileSync } from 'node:fs';
import { App, expect, test } from '../support/app';
import {
  copyCode,
  expectAllAgree,
  expectLinked,
  launchDevice,
  linkState,
  NAMES,
  openJoin,
  pairByCamera,
  pairByText,
  playApart,
  playScene,
  prepareScene,
  SECRETS,
  showInvitation,
} from '../support/link';
import { addCharacter } from '../support/party';
import { scriptWith } from '../support/scripts';
import { storedCharacter } from '../support/share';

/** The flags and the number that start each frame. The rest is JSON, which is not compressed. */
const FRAME_HEADER = 5;

/** From the next load on, keeps all that reaches this device by a data channel. Returns a reader of it. */
async function recordArrivals({ page }: App) {
  const frames: Buffer[] = [];
  await page.exposeFunction('arrived', (bytes: number[]) => frames.push(Buffer.from(bytes)));
  await page.addInitScript(() => {
    const create = RTCPeerConnection.prototype.createDataChannel;
    RTCPeerConnection.prototype.createDataChannel = function (...given) {
      const channel = create.apply(this, given);
      channel.addEventListener('message', ({ data }) =>
        Reflect.get(window, 'arrived')([...new Uint8Array(data)]),
      );
      return channel;
    };
  });
  return () => Buffer.concat(frames.map((frame) => frame.subarray(FRAME_HEADER))).toString();
}

/** Gives a switch that drops all of a device's WebRTC packets. Chromium applies it only to later connections. */
async function wifiOf({ page }: App) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  const set = (on: boolean) =>
    session.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 1,
      downloadThroughput: -1,
      uploadThroughput: -1,
      packetLoss: on ? 0 : 100,
    });
  await set(true);
  return set;
}

/** The notice "Copied" is an alert too, for a moment. */
const alertWith = (app: App, hasText: string) => app.top.getByRole('alert').filter({ hasText });

const loadedFiles = ({ page }: App) =>
  page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name.split('/assets/')[1]));

test('none of the link’s code loads until its screen is opened', async ({ app }) => {
  const linkWords = ['webrtc-datachannel', 'That is not a link code', 'catching-up', 'as it cannot be read'];
  const loadedWords = async () => {
    await app.page.waitForLoadState('networkidle');
    const scripts = (await loadedFiles(app)).filter((file) => file?.endsWith('.js'));
    const code = scripts.map((file) => readFileSync(`dist/app/assets/${file}`, 'utf8')).join();
    return linkWords.filter((words) => code.includes(words));
  };
  for (const route of ['/', '/party', '/dice', '/handouts', '/share', '/settings']) await app.open(route);
  await app.tap('More');
  await app.close();
  expect(await loadedWords()).toEqual([]);
  expect(await loadedFiles(app)).toContain(scriptWith('Point the camera at the code on the other screen'));
  await app.open('/link');
  expect(await loadedWords()).toEqual(linkWords);
});

test('two devices pair by text, past wrong codes, and the GM removes one', async ({ launch }) => {
  const [gm, ann] = await Promise.all(['gm', 'ann'].map((name) => launchDevice(launch, name)));
  await gm.open('/party');
  await addCharacter(gm, 'Hilda', { Player: 'Ann', Constitution: '16' });
  await showInvitation(gm, 'Ann');
  const oldCode = await copyCode(gm);
  await gm.close();
  await gm.tap(/^Ann /);
  const code = await copyCode(gm);

  await openJoin(ann, 'Ann');
  const expectRefusal = async (app: App, text: string, why: string) => {
    await app.box(/^Or paste/).fill(text);
    await expect(alertWith(app, why)).toBeVisible();
  };
  await expectRefusal(ann, 'https://example.org/menu', 'not a link code');
  await expectRefusal(ann, code.slice(0, -12), 'damaged or cut short');
  await expectRefusal(ann, code.replace(':1:', ':2:'), 'another version');
  await ann.box(/^Or paste/).fill(oldCode);
  await expectRefusal(gm, await copyCode(ann), 'an older code');
  await expectRefusal(gm, code, 'That is a GM’s code');
  for (const app of [gm, ann]) await expect(linkState(app)).toHaveCount(0);
  expect(await ann.stored('character')).toEqual([]);

  await ann.tap('Scan another code');
  await ann.box(/^Or paste/).fill(code.replace(/.{20}/g, '$& \n'));
  await gm.box(/^Or paste/).fill(await copyCode(ann));
  await expectLinked(gm, ann, 'Ann');
  await ann.tap('Wound Hilda, 4 of 4 HP');
  await expect.poll(() => storedCharacter(gm, 'Hilda')).toMatchObject({ hp: 3 });
  await expect(linkState(gm)).toHaveText('1 linked');
  await expect(ann.page.getByRole('heading', { name: 'From the GM' })).toBeVisible();

  await gm.tap('Remove Ann');
  await expect(linkState(gm)).toHaveCount(0);
  await ann.tap('Link Lost');
  await expect(ann.top).toContainText('The GM has removed this device');
  await ann.tap('Leave');
  await ann.open('/');
  await expect(ann.page.getByRole('heading', { name: 'At the last hand-over' })).toBeVisible();
});

test('a GM, two players and a display pair by camera with no server, and agree after a cut @slow', async ({
  launch,
  site,
}) => {
  test.setTimeout(480_000);
  site.precachesAll = true;
  const apps = await Promise.all(['gm', 'ann', 'ben', 'display'].map((name) => launchDevice(launch, name)));
  const [gm, ann, ben, display] = apps;
  const table = { gm, ann, ben, display };
  const [toAnn, toBen, toDisplay] = await Promise.all([ann, ben, display].map(recordArrivals));
  for (const app of apps) await app.readyOffline();
  await site.stop();
  for (const app of apps) await app.reload();
  const setWifi = await wifiOf(ann);

  await prepareScene(gm);
  await pairByCamera(gm, ann, 'Ann');
  await pairByCamera(gm, ben, 'Ben');
  await pairByCamera(gm, display, 'A display');
  await playScene(table);

  await setWifi(false);
  await expect(linkState(gm)).toHaveText('1 lost');
  await expect(linkState(ann)).toHaveText('Lost');
  await playApart(table);
  await ann.reload();
  await setWifi(true);
  await pairByCamera(gm, ann, 'Ann');
  await expectAllAgree(table);

  const gmHolds = JSON.stringify(await gm.storedRows('records'));
  for (const secret of SECRETS) expect(gmHolds).toContain(secret);
  for (const arrived of [toAnn(), toBen(), toDisplay()]) {
    // What is not secret can be read here, so a secret would be too.
    for (const name of NAMES.slice(0, 3)) expect(arrived).toContain(name);
    for (const secret of SECRETS) expect(arrived).not.toContain(secret);
  }
});

test('a failed pairing names its causes, and a link heals after a long outage with no scan @slow', async ({
  launch,
}) => {
  test.setTimeout(240_000);
  const [gm, ann] = await Promise.all(['gm', 'ann'].map((name) => launchDevice(launch, name)));
  await gm.page.addInitScript(() => {
    const create = RTCPeerConnection.prototype.createDataChannel;
    RTCPeerConnection.prototype.createDataChannel = function (...given) {
      this.addEventListener('connectionstatechange', () =>
        Reflect.set(window, 'state', this.connectionState),
      );
      return create.apply(this, given);
    };
  });
  await gm.reload();
  const setWifi = await wifiOf(ann);
  await gm.open('/party');
  await addCharacter(gm, 'Hilda', { Player: 'Ann', Constitution: '16' });

  await setWifi(false);
  await showInvitation(gm, 'Ann');
  await openJoin(ann, 'Ann');
  await ann.box(/^Or paste/).fill(await copyCode(gm));
  await gm.box(/^Or paste/).fill(await copyCode(ann));
  await expect(alertWith(gm, 'Guest Wi-Fi')).toBeVisible({ timeout: 20_000 });
  await expect(gm.control('Use parcels')).toBeVisible();
  await gm.tap('Use a relay');
  await expect(gm.box('Broker’s address')).toBeVisible();

  await ann.close();
  await setWifi(true);
  await pairByText(gm, ann, 'Ann');
  await setWifi(false);
  await ann.tap('Wound Hilda, 4 of 4 HP');
  await expect.poll(() => gm.page.evaluate('window.state'), { timeout: 60_000 }).toBe('failed');
  await expect(linkState(gm)).toHaveText('1 lost');
  await setWifi(true);
  await expect(linkState(gm)).toHaveText('1 linked', { timeout: 30_000 });
  expect(await storedCharacter(gm, 'Hilda')).toMatchObject({ hp: 3 });
});

test('the GM’s other device joins by a late reply, eight is the most, and a reload offers the scan @slow', async ({
  launch,
}) => {
  test.setTimeout(360_000);
  const [gm, laptop, screens] = await Promise.all(
    ['gm', 'laptop', 'screens'].map((name) => launchDevice(launch, name)),
  );
  await prepareScene(gm);
  await showInvitation(gm, 'My other device');
  await openJoin(laptop, 'My other device');
  await laptop.box(/^Or paste/).fill(await copyCode(gm));
  const reply = await copyCode(laptop);
  // Half a minute, by when the browser's own first try is over.
  await expect(alertWith(laptop, 'still no link')).toBeVisible({ timeout: 45_000 });
  await gm.box(/^Or paste/).fill(reply);
  await expectLinked(gm, laptop, 'My other device');
  expect(await laptop.stored('person')).toMatchObject([{ name: SECRETS[0] }]);

  for (let linked = 2; linked <= 8; linked++) {
    const display = await new App(await screens.page.context().newPage(), gm.site).open('/link?join=1');
    await gm.tap(/^A display A screen/);
    await display.box(/^Or paste/).fill(await copyCode(gm));
    await gm.box(/^Or paste/).fill(await copyCode(display));
    await expect(linkState(gm)).toHaveText(`${linked} linked`);
  }
  await expect(gm.top).toContainText('8 devices are linked, which is the most');
  await expect(gm.control(/^Ann /)).toHaveCount(0);

  // With no server to relay through, this policy leaves the browser no address, as no network does.
  await gm.page.addInitScript(() => {
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor() {
        super({ iceTransportPolicy: 'relay' });
      }
    };
  });
  await gm.open('/party');
  await gm.reload();
  await expect(linkState(laptop)).toHaveText('Lost');
  await gm.tap('Link Lost');
  await expect(gm.top).toContainText('Pair each one again');
  await gm.tap(/^Ann /);
  await expect(alertWith(gm, 'This device is on no network')).toBeVisible();
  await gm.tap('Use parcels');
  await expect(gm.page.locator('h1')).toHaveText('Share');
});
