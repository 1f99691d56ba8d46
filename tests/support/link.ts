import { test } from '@playwright/test';
import { type App, expect } from './app';
import { cameraArgs, recordCodes } from './camera';
import { addCharacter } from './party';
import { editCharacter, storedCharacter } from './share';

type Launch = (profile: string, args: string[]) => Promise<App>;

export const WEBRTC_ARGS = [
  '--allow-loopback-in-peer-connection',
  // As Chromium will be: it refuses an edited local description.
  '--force-fieldtrials=WebRTC-NoSdpMangleUfrag/Enabled/',
];

const videos = new WeakMap<App, string>();

/** A browser with its own profile and camera, which can reach the others on this machine. */
export async function launchDevice(launch: Launch, name: string) {
  const video = test.info().outputPath(`${name}.y4m`);
  const app = await launch(name, [...WEBRTC_ARGS, ...cameraArgs(video)]);
  await app.page.context().grantPermissions(['camera']);
  videos.set(app, video);
  return app;
}

/** Holds the code on one screen before another device's camera, which sees it when it next starts. */
export function holdUp(shown: App, scanner: App) {
  return recordCodes(shown.page, videos.get(scanner));
}

/** The state in the bars. */
export function linkState(app: App) {
  return app.page.locator('.link-badge');
}

/** From the GM's home screen to a code. `name` is a player's, "A display" or "My other device". */
export async function showInvitation(gm: App, name: string) {
  await gm.open('/');
  gm.taps = 0;
  await gm.tap(gm.page.getByRole('main').locator('a[href="#/link"]').last());
  await gm.tap(new RegExp(`^(Pair again: ${name}$|${name} )`));
}

/** From the home screen to the scanner, as a newcomer or as a device that has lost its link. */
export async function openJoin(guest: App, name: string) {
  await guest.open('/');
  guest.taps = 0;
  if (await guest.page.evaluate(() => localStorage.getItem('rushlight:link-on') === 'true')) {
    await guest.tap(/^Link Lost/);
    await guest.tap('Scan again');
  } else if (['A display', 'My other device'].includes(name)) {
    await guest.tap('Link');
    await guest.tap('Join a table');
  } else {
    if ((await guest.page.locator('h1').innerText()) !== 'Your characters') await guest.tap(/^I am a player/);
    await guest.tap('Join the GM');
  }
}

export async function copyCode(app: App) {
  await app.tap('Copy as text');
  return app.box('The code as text').inputValue();
}

export async function expectLinked(gm: App, guest: App, name: string) {
  const row = gm.page.locator('.link-device').filter({ hasText: name });
  await expect(row.locator('small').first()).toHaveText('Linked', { timeout: 30_000 });
  await expect(guest.page).toHaveURL(name === 'A display' ? /#\/display$/ : /#\/$/);
}

export async function pairByCamera(gm: App, guest: App, name: string) {
  await showInvitation(gm, name);
  await holdUp(gm, guest);
  await openJoin(guest, name);
  await holdUp(guest, gm);
  await gm.tap('Scan the reply');
  await expectLinked(gm, guest, name);
  expect(Math.max(gm.taps, guest.taps)).toBeLessThanOrEqual(3);
}

export async function pairByText(gm: App, guest: App, name: string) {
  await showInvitation(gm, name);
  await openJoin(guest, name);
  await guest.box('Or paste the GM’s code').fill(await copyCode(gm));
  await gm.box('Or paste the reply').fill(await copyCode(guest));
  await expectLinked(gm, guest, name);
}

export interface Table {
  gm: App;
  ann: App;
  ben: App;
  display: App;
}

/** What the GM writes in the scene and no other device may get. */
export const SECRETS = ['Vesna the poisoner', 'Serves the Drowned Choir', 'The map is a forgery'];
/** What the scene's players do get. */
export const NAMES = ['Hilda', 'Grimbold', 'The ferryman’s letter', 'Fears the geese', 'Owes the miller'];

/** Before any pairing: Ann's Hilda and Ben's Grimbold, each with 4 HP, and a secret. */
export async function prepareScene(gm: App) {
  await gm.open('/party');
  await addCharacter(gm, 'Hilda', { Player: 'Ann', Constitution: '16' });
  await addCharacter(gm, 'Grimbold', { Player: 'Ben', Constitution: '16' });
  await gm.open('/people');
  await gm.box('Type a new person').fill(SECRETS[0]);
  await gm.tap('Add a new person');
  await gm.box('Notes').waitFor();
}

const onDisplay = (display: App, name: string) =>
  display.page.getByRole('listitem').filter({ hasText: name });

/** Wounds both ways, a secret, a roll that the GM asks for, and a handout. Each is left with 3 HP. */
export async function playScene({ gm, ann, ben, display }: Table) {
  await gm.open('/party');
  await gm.tap('Wound Hilda, 4 of 4 HP');
  await expect(ann.control('Wound Hilda, 3 of 4 HP')).toBeVisible();
  await expect(onDisplay(display, 'Hilda')).toContainText('3/4');
  await ben.tap('Wound Grimbold, 4 of 4 HP');
  await expect(gm.control('Wound Grimbold, 3 of 4 HP')).toBeVisible();
  await expect(onDisplay(display, 'Grimbold')).toContainText('3/4');

  await gm.open('/people');
  await gm.tap(new RegExp(`^${SECRETS[0]}`));
  await gm.type('Notes', SECRETS[1]);

  await gm.open('/link');
  await gm.tap('Ask for a move');
  await gm.tap('Ann');
  await gm.tap(/^Defy Danger/);
  await ann.tap(ann.control(/^Roll /, ann.page.locator('dialog[data-top]')).first());
  await expect(gm.page.getByRole('region', { name: 'At the table' })).toContainText('Ann');
  await ann.close();

  await gm.open('/handouts');
  await gm.tap('New handout');
  await gm.type('Title', NAMES[2]);
  await gm.type('Secret notes', SECRETS[2]);
  await gm.tap('Show to the table');
  await expect(display.page.locator('h1')).toHaveText(NAMES[2]);
  for (const player of [ann, ben]) {
    await expect(player.top.getByRole('heading', { name: NAMES[2] })).toBeVisible();
    await player.close();
  }
}

/** After `playScene`, while Ann is cut off: both sides change her Hilda. */
export async function playApart({ gm, ann }: Table) {
  await editCharacter(ann, 'Hilda', 'Bond', NAMES[3]);
  await editCharacter(gm, 'Grimbold', 'Bond', NAMES[4]);
  await gm.open('/party');
  await gm.tap('Wound Hilda, 3 of 4 HP');
  expect(await storedCharacter(ann, 'Hilda')).toMatchObject({ hp: 3, bond: NAMES[3] });
  expect((await storedCharacter(gm, 'Hilda')).bond).not.toBe(NAMES[3]);
}

/** After `playApart`, once Ann is back. */
export async function expectAllAgree({ gm, ann, ben, display }: Table) {
  for (const app of [gm, ann])
    await expect.poll(() => storedCharacter(app, 'Hilda')).toMatchObject({ hp: 2, bond: NAMES[3] });
  for (const app of [gm, ben])
    await expect.poll(() => storedCharacter(app, 'Grimbold')).toMatchObject({ hp: 3, bond: NAMES[4] });
  await gm.open('/link');
  await gm.tap(
    gm.page.getByRole('group', { name: 'The display shows' }).getByRole('button', { name: 'Party' }),
  );
  await expect(onDisplay(display, 'Hilda')).toContainText('2/4');
  await expect(linkState(gm)).toHaveText('3 linked');
  for (const player of [ann, ben]) await expect(linkState(player)).toHaveText('Linked');
}
