import { readFile } from 'node:fs/promises';
import { type App, expect } from './app';

export async function writeNote(app: App, text: string) {
  await app.open('/journal');
  await app.box('New note').fill(text);
  await app.tap('Add note');
}

export async function startCampaign(app: App, name: string) {
  await app.open('/settings');
  await app.tap('Start a new campaign');
  await app.box('Name').fill(name);
  await app.tap('Start');
  await expect(app.control(`Rename ${name}`)).toBeVisible();
}

/** The file that a tap downloads. */
export async function downloadFile(app: App, control: string) {
  const [file] = await Promise.all([app.page.waitForEvent('download'), app.tap(control)]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}

export async function pasteBackup(app: App, text: string) {
  await app.box('Or paste its text').fill(text);
  await app.tap('Read the text');
}
