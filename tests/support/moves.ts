import type { App } from './app';

/** Replaces the last roll with a real one in this band. */
export async function replaceWithRealRoll(app: App, band: RegExp) {
  await app.tap(app.page.locator('.status-real'));
  await app.tap(app.page.locator('dialog[open]').last().getByRole('button', { name: band }));
}

export async function enableOptionalRules(app: App) {
  await app.tap('More');
  await app.tap(/^Optional rules/);
  for (const rule of [/^Luck/, /^Boon tokens/, /^Bane tokens/]) await app.tap(rule);
}
