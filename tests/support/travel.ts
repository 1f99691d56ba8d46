import { type App, expect } from './app';
import { addCharacter } from './party';

export const TRAVELLERS = ['Hilda', 'Olo', 'Sibley', 'Wat'];

/** Four characters and a mule, who eat 5 rations a day. Ends on the travel screen. */
export async function addTravellers(app: App, rations: number) {
  await app.open('/party');
  for (const name of TRAVELLERS) await addCharacter(app, name);
  await addCharacter(app, 'Mule', {}, true);
  await app.type('Rations in stock', String(rations));
  await app.open('/travel');
}

/** Rolls the dock's move with real dice, which fall in these bands. */
export async function enterRealRolls(app: App, ...bands: ('10+' | '7–9' | '6−')[]) {
  await app.tap('I rolled…', app.top.locator('.dock'));
  for (const band of bands) await app.tap(band);
  await expect(app.page.locator('dialog[open]')).toHaveCount(0);
}
