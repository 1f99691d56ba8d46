import type { App } from './app';

/** Takes the roll just made again, as a real one that fell in this band. */
export async function fellAs(app: App, band: RegExp) {
  await app.tap(app.page.locator('.status-real'));
  await app.tap(app.page.locator('dialog[open]').last().getByRole('button', { name: band }));
}

export async function playWithEverything(app: App) {
  await app.tap('More');
  await app.tap(/^Optional rules/);
  for (const rule of [/^Luck/, /^Boon tokens/, /^Bane tokens/]) await app.tap(rule);
}
