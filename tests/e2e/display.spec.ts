import { App, expect, TABLET, test } from '../support/app';
import { addFoe } from '../support/fight';
import { launchDevice, pairByText } from '../support/link';
import { addCharacter } from '../support/party';

test('a second window follows play with no pairing, and the app does not reopen there', async ({
  app,
  site,
}) => {
  await app.open();
  await app.tap(/^Explore a sample/);
  await app.control(/rooms seen/).waitFor();
  const display = new App(await app.page.context().newPage(), site);
  await display.page.setViewportSize(TABLET);
  await display.open('/display');
  const title = display.page.locator('h1');
  await expect(title).toHaveText('The party');
  expect(await app.page.evaluate(() => localStorage.getItem('rushlight:place'))).toBe('"/"');

  const [{ id, name, hp, maxHp }] = (await app.stored('character')).filter((one) => one.hp > 1);
  await app.open(`/party/${id}`);
  await app.tap(/^Wound /);
  await expect(display.page.getByRole('listitem').filter({ hasText: name }).first()).toContainText(
    `${hp - 1}/${maxHp}`,
  );
  await app.tap(/^Roll STR/);
  await expect(display.page.locator('footer')).toContainText(name);

  await app.open('/link');
  const choose = (text: string) => app.tap(text, app.page.getByRole('group', { name: 'The display shows' }));
  await choose('Dungeon');
  await expect(title).toHaveText('The way so far');
  await expect(display.page.getByRole('region', { name: 'Map' })).toBeVisible();

  await app.reload();
  await choose('World map');
  await expect(title).toHaveText('The world');

  const [handout] = await app.stored('handout');
  await app.open(`/handouts/${handout.id}`);
  await app.tap('Show to the table');
  await expect(display.page.getByRole('img', { name: handout.title })).toBeVisible();
  expect(display.problems).toEqual([]);
  await display.tap('Leave');
  await display.tap(/^I am the GM/);
  await expect(app.control('Show to the table')).toBeHidden();
});

test('a player’s rolls reach the GM, who rolls in secret, asks, shows and deals', { tag: '@slow' }, async ({
  launch,
}) => {
  test.setTimeout(120_000);
  const [gm, ann] = [await launchDevice(launch, 'gm'), await launchDevice(launch, 'ann')];
  const news = (app: App) => app.top.getByRole('region', { name: 'At the table' });
  await gm.open('/party');
  await addCharacter(gm, 'Hilda', { Player: 'Ann', Constitution: '8' });
  await pairByText(gm, ann, 'Ann');
  await gm.open('/fight');
  await addFoe(gm, 'Ogre', { 'Max HP': '20' });

  await gm.open('/link');
  await gm.tap('Ask for a move');
  await gm.tap(/^Hack and Slash/i);
  await gm.open('/party');
  for (const key of ['I rolled…', /^10\+/]) await ann.tap(key);
  await expect(news(gm)).toContainText(/10\+Ann · typed in.*Hilda, Hack and Slash/i);
  await ann.tap(ann.control(/^Damage/).first());
  await expect(news(gm)).toContainText('Hilda’s damage');
  const damage = await news(gm).locator('strong').innerText();
  await gm.tap('Apply it');
  await gm.tap(`Hit Ogre for ${damage}`);
  await ann.close();

  await gm.tap('Dice');
  const roll = async (notation: string) => {
    await gm.box('Roll').fill(notation);
    await gm.tap('Roll');
  };
  await gm.tap('Roll in secret');
  await roll('1d4+100');
  await gm.tap('Roll in secret');
  await roll('1d4+200');
  await expect(news(ann)).toContainText(/^20\dThe GM/);
  await ann.tap(news(ann).getByRole('button').first());
  await expect(ann.top.locator('strong')).toHaveText([/^20\d$/]);
  await ann.close();
  await gm.close();

  await ann.tap('Dice');
  const typing = ann.box('Roll');
  await typing.fill('3d');
  await gm.open('/handouts');
  await gm.tap('New handout');
  await gm.type('Title', 'A letter');
  await gm.type('Text', '<b>Come alone</b>');
  await gm.tap('Show to the table');
  await expect(news(ann)).toContainText('The GM shows A letter');
  await expect(typing).toBeFocused();
  await ann.tap('Look');
  await expect(ann.top.getByText('<b>Come alone</b>')).toBeVisible();
  await ann.close();
  await expect(typing).toHaveValue('3d');
  await ann.close();

  const [{ id, hp }] = await gm.stored('character');
  await ann.open(`/party/${id}`);
  await gm.open('/party');
  for (let wounds = 0; wounds < hp; wounds++) await gm.tap(/^Wound Hilda/);
  await expect(news(ann)).toContainText('Hilda is dead');
  await gm.tap('Villager bank', news(gm));
  await gm.tap('Roll a replacement for Ann');
  await expect(news(ann)).toContainText('You now play');
  await expect(ann.page.locator('h1')).toHaveText((await gm.stored('character'))[1].name);

  await gm.open('/link');
  await gm.tap('Deal villagers');
  await gm.tap('Draw one from the bank for Ann');
  await expect.poll(() => ann.stored('character')).toHaveLength(3);
});
