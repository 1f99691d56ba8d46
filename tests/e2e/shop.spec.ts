import { expect, test } from '../support/app';
import { addCharacter } from '../support/party';

test('a party shops, bandages a wound and camps', async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Hilda', { Constitution: '18' });
  await addCharacter(app, 'Olo');
  const [hilda, olo] = await app.stored('character');
  await app.open(`/party/${hilda.id}`);
  await app.type('HP', '1');
  await app.type('Coins', '20');
  await app.open(`/party/${olo.id}`);
  await app.type('Coins', '20');
  await app.tap('Go shopping');

  await test.step('one tap buys from the open list, and two from any other', async () => {
    await app.tap('Buy Bandages');
    await app.tap('Weapons');
    await app.tap('Buy Spear');
    await expect(app.control(/^Olo: 10 coins\s*Weight 1 of Load 4/)).toBeVisible();
  });

  await app.tap('Buy Rapier');
  await expect(app.top).toContainText('Olo is 15 coins short');
  await app.tap(/^Pool and buy/);
  await expect(app.status).toContainText('Hilda put in 15');

  await app.tap(/^Olo: 0 coins/);
  await app.tap('Use Bandages');
  await app.tap(/^Hilda/);
  await expect(app.status).toContainText('2 left. Hilda healed 4');
  await app.type('New item', 'dungeon r');
  await app.tap(/^Dungeon Rations/);
  await app.tap('Use Dungeon Rations');

  await app.open('/camp');
  await app.tap(/^Eat and sleep/);
  await expect(app.status).toContainText('Made camp. Ate 2 rations, 2 left');
});

test('a poor steading sells plate only after a Supply roll', async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Hilda');
  await app.open('/?new-steading=1');
  await app.tap('Village');
  await app.tap('Make the village');
  await app.tap('Shop');
  await app.tap('Armor');
  await app.tap('Seek Plate');
  await app.tap(/^Roll Supply/);
  await app.type('Extra bonus', '12');
  await app.tap(/^Roll \+/);
  await app.tap(/^Offered for/);
  await app.tap('Give free');
  await expect(app.status).toContainText('Hilda was given Plate');
});
