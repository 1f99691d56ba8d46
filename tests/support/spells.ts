import type { App } from './app';
import { addCharacter } from './party';

/** Graduates a new villager as a wizard, and ends on their sheet. */
export async function addWizard(app: App, fields: Record<string, string> = {}) {
  await app.open('/party');
  await addCharacter(app, 'Avon', fields);
  const [{ id }] = await app.stored('character');
  await app.open(`/party/${id}`);
  for (const name of ['Graduate', /^Wizard/, /^Good/, /^INT/, /^Graduate/]) await app.tap(name);
}

/** Ticks these in the open sheet of choices, the last for a human's cleric spell. */
export async function chooseSpells(app: App) {
  for (const name of [/^Magic Missile/, /^Telepathy/, /^Alarm/, /^Bless/]) await app.tap(name);
}

export async function rollBand(app: App, band: RegExp) {
  await app.tap('I rolled…');
  await app.tap(app.page.locator('dialog[open]').last().getByRole('button', { name: band }));
}
