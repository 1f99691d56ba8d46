import { expect, test } from '../support/app';
import { addCharacter } from '../support/party';
import { editCharacter, fileForOtherDevice, merge, openFile, storedCharacter } from '../support/share';

test('a dungeon is prepared on one device while another plays, and both end with everything', {
  tag: '@slow',
}, async ({ launch, site }) => {
  test.setTimeout(180_000);
  site.precachesAll = true;
  const [phone, laptop] = await Promise.all([launch('phone'), launch('laptop')]);
  for (const app of [phone, laptop]) await app.readyOffline();
  await site.stop();
  for (const app of [phone, laptop]) await app.reload();

  await phone.open('/party');
  await addCharacter(phone, 'Hilda', { Constitution: '16' });
  await openFile(laptop, await fileForOtherDevice(phone, 'Send the whole campaign'));
  await laptop.tap('Restore 1 campaign');
  await expect(laptop.notice).toContainText('Restored 1 campaign');

  await laptop.open('/deal');
  await laptop.tap(laptop.page.locator('.dock .main'));
  await expect(laptop.page.locator('.tarot-room')).toHaveCount(9);
  await editCharacter(laptop, 'Hilda', 'Bond', 'Owes the miller');
  await phone.open('/party');
  await phone.tap('Wound Hilda, 4 of 4 HP');
  await editCharacter(phone, 'Hilda', 'Bond', 'Fears the geese');
  await merge(laptop, phone);
  await expect(phone.control(/^Fears the geese ?This device$/)).toBeVisible();
  await merge(phone, laptop);
  await expect(laptop.control(/^Owes the miller ?This device$/)).toBeVisible();

  // Both go on while the clash waits.
  await laptop.open('/dungeons');
  await laptop.tap('Plumb the Depths');
  await laptop.tap('See What They Find');
  await phone.open('/party');
  await addCharacter(phone, 'Olo');
  await phone.open('/');
  await phone.tap(/^1 clash to settle/);
  await phone.tap(/^Owes the miller/);
  await merge(phone, laptop);
  await expect(laptop.control(/to settle/)).toHaveCount(0);

  // The last parcel is read while another campaign is open.
  await phone.open('/settings');
  await phone.tap('Start a new campaign');
  await phone.tap('Start');
  await expect.poll(() => phone.stored('campaign')).toHaveLength(2);
  await openFile(phone, await fileForOtherDevice(laptop));
  await phone.tap('Open that campaign');
  await phone.tap('Accept');
  await expect(phone.status).toContainText('Accepted');

  expect(await storedCharacter(phone, 'Hilda')).toMatchObject({ hp: 3, bond: 'Owes the miller' });
  expect(await phone.stored('tarot-room')).toHaveLength(9);
  for (const kind of ['character', 'tarot-dungeon', 'tarot-room', 'tarot-passage', 'depths', 'depths-area']) {
    expect(await phone.stored(kind)).not.toEqual([]);
    expect(await phone.stored(kind)).toEqual(await laptop.stored(kind));
  }
  await laptop.open('/journal');
  await expect(laptop.page.getByRole('listitem').filter({ hasText: 'Settled Hilda' })).toContainText(
    'From your other device',
  );
});
