import { type App, expect } from './app';

/** From the home screen to a parcel's codes: a player's row on the GM's device, or "Hand in". */
export async function showParcel(app: App, row: string) {
  await app.open('/');
  app.taps = 0;
  await app.tap('Share');
  await app.tap(new RegExp(`^${row} `));
  await expect(app.page.getByRole('img', { name: /^QR code/ })).toBeVisible();
}

export async function copyParcel(app: App, row: string) {
  await showParcel(app, row);
  await app.tap('Copy as text');
  return app.box('The parcel as text').inputValue();
}

/** Taps a control that gives a file, and returns the file's path. */
export async function saveFile(app: App, control: string | RegExp) {
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.tap(control)]);
  return download.path();
}

/** From the home screen to a file's preview. */
export async function openFile(app: App, path: string) {
  await app.open('/');
  app.taps = 0;
  await app.tap('Share');
  const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), app.tap('Open a file')]);
  await chooser.setFiles(path);
}

/** From the home screen to the scanner. */
export async function openScanner(app: App) {
  await app.open('/');
  app.taps = 0;
  await app.tap('Share');
  await app.tap('Receive');
}

export async function pasteParcel(app: App, text: string) {
  await openScanner(app);
  await app.box('Or paste its text').fill(text);
}

/** Types over one box on a character's sheet. */
export async function editCharacter(app: App, name: string, box: string, text: string) {
  const { id } = await storedCharacter(app, name);
  await app.open(`/party/${id}`);
  await app.type(box, text);
}

export async function storedCharacter(app: App, name: string) {
  return (await app.stored('character')).find((character) => character.name === name);
}

export async function fileForOtherDevice(app: App, control = 'Send a file') {
  await app.open('/share');
  await app.tap(/^My other device/);
  return saveFile(app, control);
}

export async function merge(from: App, to: App) {
  await openFile(to, await fileForOtherDevice(from));
  await to.tap('Accept');
  await expect(to.status).toContainText(/Accepted \d+ changes? from your other device/);
}
