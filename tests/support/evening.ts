import { type App, expect } from './app';

/** Plays a little of each core tool, from the home screen. Leaves a chase under way. */
export async function playEvening(app: App) {
  const main = app.page.getByRole('main');
  const tabs = app.page.getByRole('navigation', { name: 'Tools' });
  const fromHome = async (tool: string, title: string) => {
    await app.tap('Table', tabs);
    await app.tap(tool, main);
    await expect(app.page.locator('h1')).toHaveText(title);
  };

  await fromHome('Muster', 'Muster');
  await app.tap('Muster', main);
  await app.tap('Party', tabs);
  await app.type('Rations in stock', '60');
  await app.tap('Eat');
  await expect(app.status).toContainText('Ate 12 rations');

  await app.tap('Dice', tabs);
  await app.tap('Roll');
  await expect(app.status).toContainText('2d6: ');
  await app.close();

  await fromHome('Deal', 'Deal a dungeon');
  await app.tap('Deal', main);
  await expect(app.page.locator('.tarot-room')).toHaveCount(9);

  await fromHome('Chase', 'New chase');
  for (const name of ['Olo', 'Gorewolves']) {
    await app.box('Runner’s name').fill(name);
    await app.tap('Add');
  }
  await app.tap('Start');
  for (const distance of [4, 2]) await app.tap(`Run to ${distance}`);
  await expect(app.page.locator('h1')).toHaveText('Chase · round 2');
}
