import { rollOntoMap } from './almanac';
import { type App, expect } from './app';
import { addCharacter } from './party';

/** Adds a table and puts it to every use. `snap` is called at each screen worth a picture. */
export async function useOwnTableEverywhere(app: App, snap = async (_name: string) => {}) {
  const choose = async (label: RegExp) => {
    await app.tap(label);
    await app.control(/^Fen things/).waitFor();
    await snap('uses-picker');
    await app.tap(/^Fen things/);
    await expect(app.page.locator('dialog[open]')).toHaveCount(0);
  };
  await app.open('/tables');
  await app.type('Paste a table', 'd2 Fen things\n1 Reeds: [[3d1]] herons\n2 Pool: [[3d1]] herons');
  await app.tap('Add table');
  await app.tap('Pin');
  const [{ id }] = await app.stored('own-table');

  await app.open('/party');
  await addCharacter(app, 'Hilda');
  const region = await rollOntoMap(app, 'region-name');
  await app.open(`/world/place/${region.id}`);
  await choose(/^Encounters/);
  await snap('uses-region');
  await app.tap('Travel here');
  await app.tap('Start');
  await app.tap('Danger');
  await app.control(/^Fen things/).waitFor();
  await snap('uses-road');
  await app.tap(/^Fen things/);
  await expect(app.top.locator('.prompt')).toContainText('3 herons');
  await app.close();

  await app.open('/realms/abbey');
  await app.tap('Copy and edit');
  await choose(/^Fill the rooms/);
  await expect(app.control(/Pool\s*3 herons/)).toBeVisible();
  await snap('uses-realm');

  await app.open('/gloom');
  await app.tap(/^Enter Where/);
  await app.tap(/^Edit this place/);
  await choose(/^Clear events/);
  await snap('uses-gloom');
  await app.tap('Run this place');
  await app.tap('Roll an event');
  await expect(app.top.locator('.prompt')).toContainText(/Clear.*3 herons/);
  await app.close();

  await app.open('/share');
  await app.tap(/^Fen things/);
  await expect(app.top).toContainText('A table: 2 rows.');
  await app.close();

  await app.open(`/tables/${id}`);
  await app.tap(/without replacement/i);
  await app.open('/fates');
  await app.tap('Fen things', app.page.getByRole('region', { name: 'Pinned tables' }));
  await expect(app.top).toContainText('1 of 2 left');
  await snap('uses-deck');
  await app.tap('Roll again');
  await app.reload();
  await expect(app.top).toContainText('0 of 2 left');
  await app.tap('Reshuffle');
  await expect(app.top).toContainText('2 of 2 left');
}
