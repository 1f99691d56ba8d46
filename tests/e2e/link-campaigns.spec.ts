import { App, expect, test } from '../support/app';
import { launchDevice, pairByText } from '../support/link';
import { addCharacter } from '../support/party';

test('a linked device keeps its own campaign apart, as a GM’s second device and as a player’s', {
  tag: '@slow',
}, async ({ launch, site }) => {
  test.slow();
  const [gm, other] = [await launchDevice(launch, 'gm'), await launchDevice(launch, 'other')];
  await gm.open('/party');
  await addCharacter(gm, 'Hilda', { Player: 'Ann', Constitution: '16' });
  await other.open('/party');
  await addCharacter(other, 'Osric', { Player: 'Ann' });
  const [osric] = await other.stored('character');

  await pairByText(gm, other, 'My other device');
  for (const app of [gm, other]) await app.open('/party');
  await other.tap('Wound Hilda, 4 of 4 HP');
  await expect(gm.control('Wound Hilda, 3 of 4 HP')).toBeVisible();
  await expect(gm.status).toHaveText(await other.status.innerText());

  // A step of the GM's other tab goes out too.
  const tab = await new App(await gm.page.context().newPage(), site).open('/party');
  await tab.tap('Wound Hilda, 3 of 4 HP');
  await expect(other.control('Wound Hilda, 2 of 4 HP')).toBeVisible();
  await tab.page.close();

  await other.reload();
  await pairByText(gm, other, 'Ann');
  await other.tap('Wound Hilda, 2 of 4 HP');
  await expect(gm.status).toContainText(/^Ann: Hilda/);
  const characters = await other.stored('character');
  expect(characters).toContainEqual(osric);
  const copies = characters.filter(({ name }) => name === 'Hilda');
  expect(copies.map(({ hp }) => hp).sort()).toEqual([1, 2]);
});
