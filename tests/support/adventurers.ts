import { type App, expect } from './app';
import { storedCharacter } from './share';
import { rollBand } from './spells';

type Name = string | RegExp;

async function tapEach(app: App, names: Name[]) {
  for (const name of names) await app.tap(name);
}

export async function openCharacter(app: App, name: string) {
  await app.open(`/party/${(await storedCharacter(app, name)).id}`);
}

/** Makes a level 1 character from these choices, the class first, and ends on their sheet. */
export async function createCharacter(app: App, name: string, choices: Name[]) {
  await app.open('/new-character');
  await tapEach(app, choices);
  await app.type('Name', name);
  await app.tap(/^Create/);
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(name);
}

/** Returns the taps taken once the shop is open for the buyer. */
export async function buy(app: App, buyer: string, group: string, item: string) {
  await openCharacter(app, buyer);
  await tapEach(app, ['Gear', 'Go shopping']);
  app.taps = 0;
  await tapEach(app, [group, `Buy ${item}`]);
  await expect(app.status).toContainText(item);
  return app.taps;
}

/** From a caster's sheet or from camp. */
export async function prepare(app: App, move: 'Prepare Spells' | 'Commune', name: string, spells: RegExp[]) {
  await tapEach(app, [new RegExp(`^${move} ?(for )?${name}$`), ...spells, new RegExp(`^${move}`)]);
  await expect(app.page.locator('dialog[open]')).toHaveCount(0);
}

/** Returns the taps from the search's results to the fight. */
export async function fightMonster(app: App, name: string) {
  await app.open('/party');
  await app.tap('Search');
  await app.box('Search for').fill(name);
  app.taps = 0;
  await app.tap(app.control(new RegExp(`^${name}`)).first());
  await app.tap(/^Fight just one/);
  await expect(app.control(`About ${name}`)).toBeVisible();
  return app.taps;
}

/** Casts with real dice that fell in this band. Returns the taps from the caster's sheet to the result. */
export async function cast(app: App, caster: string, spell: string, band: RegExp) {
  await openCharacter(app, caster);
  app.taps = 0;
  await app.tap(`Cast ${spell}`);
  await rollBand(app, band);
  await expect(app.top.getByRole('region', { name: 'Result' })).toContainText(spell);
  return app.taps;
}

export async function hackAndSlash(app: App, name: string, band: RegExp) {
  await app.open(`/party?move=dw/hack-and-slash@${(await storedCharacter(app, name)).id}`);
  await rollBand(app, band);
}

/** Rolls the damage that the open result offers, and applies it to a foe. Returns what was rolled. */
export async function dealDamage(app: App, offer: Name, foe: string) {
  await app.tap(offer);
  await expect(app.status).toContainText(/\d+ damage/);
  const rolled = Number((await app.savedStatus()).match(/(\d+) damage/)[1]);
  await app.tap('Apply it');
  await app.tap(new RegExp(`^Hit ${foe} for`));
  return rolled;
}

/** Rolls a foe's damage against a character. Returns what was rolled. */
export async function takeDamage(app: App, foe: string, dice: string, name: string) {
  await app.open('/fight');
  await app.tap(`Roll ${foe}’s damage, ${dice}`);
  const rolled = Number.parseInt(await app.top.getByText(/^\d+ damage$/).innerText(), 10);
  await app.tap(new RegExp(`^${name}`));
  return rolled;
}

export async function endFight(app: App) {
  await app.open('/fight');
  await app.tap('End the fight');
}

export async function makeCamp(app: App) {
  await app.open('/camp');
  await app.tap(/^Eat and sleep/);
  await expect(app.status).toContainText('Made camp');
}

/** Opens Level Up with this button, and gains the level with these choices. */
export async function levelUp(app: App, button: Name, choices: Name[]) {
  await tapEach(app, [button, ...choices, /^Level Up/]);
  await expect(app.page.locator('dialog[open]')).toHaveCount(0);
}
