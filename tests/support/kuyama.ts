import { type App, expect } from './app';

/** Picks a row for one of the day's rolls, in place of what the dice gave. */
export async function pickRow(app: App, table: string, row: RegExp) {
  await app.tap(app.page.locator('.tree-line .row-body', { hasText: table }));
  await app.tap(app.top.locator('.table-row', { hasText: row }).getByRole('button'));
  await expect(app.page.locator('dialog[open]')).toHaveCount(0);
}
