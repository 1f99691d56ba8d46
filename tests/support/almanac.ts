import { type App, expect } from './app';

/** Rolls a table, puts its result on the map and returns the new place. */
export async function rollOntoMap(app: App, table: string) {
  await app.open(`/?table=wilds/${table}`);
  await app.tap(/^Roll( again)?$/);
  await app.tap('Put on the map');
  await expect(app.page).toHaveURL(/world\?place=/);
  return (await app.stored('place')).at(-1) as { id: string; name: string };
}

export async function addLine(app: App, what: string, text: string) {
  await app.type(`Type ${what}`, text);
  await app.tap(`Add ${what}`);
}
