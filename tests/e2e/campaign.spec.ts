import { type App, expect, LAPTOP, test } from '../support/app';
import { addCharacter } from '../support/party';
import { choosePicture, paintJpeg } from '../support/pictures';
import { copyParcel, fileForOtherDevice, merge, openFile, pasteParcel } from '../support/share';

const SECRETS = /Choir|wells|Osric|traitor|Stranger|cellar key/;

async function add(app: App, what: string, text: string) {
  await app.tap(app.box(`Type ${what}`));
  await app.page.keyboard.type(text);
  await app.page.keyboard.press('Enter');
}

async function addPerson(app: App, name: string, knows?: string) {
  await app.open('/');
  app.taps = 0;
  await app.tap('People');
  await add(app, 'a new person', name);
  await expect(app.page.locator('h1')).toHaveText(name);
  expect(app.taps).toBe(2);
  if (!knows) return;
  await app.box('Notes').pressSequentially(`Knows @${knows}`);
  await app.tap(app.page.getByRole('option', { name: new RegExp(`^${knows}`) }).first());
  await app.box('Notes').blur();
}

async function prepare(app: App) {
  await app.open('/world/fronts');
  await add(app, 'a new front', 'The Choir');
  await add(app, 'a danger', 'The singers');
  await app.close();
  await add(app, 'a portent', 'The wells hum');

  await addPerson(app, 'Osric');
  await addPerson(app, 'Bram', 'Osric');
  await addPerson(app, 'Maud', 'Bram');

  await app.open('/draw');
  await app.type('Name', 'The Mill');
  await app.tap('Blank map');
  await app.tap('Add a room');
  await app.type('Room name', 'Wheel pit');
  await app.tap('Add an encounter');
  await app.page.getByLabel('Add a creature').fill('Goblin');
  await app.page.keyboard.press('Enter');
  await app.tap('Done', app.top);

  await app.open('/handouts');
  await choosePicture(app, await paintJpeg(app, 300, 200));
  await app.type('Title', 'The sketch');

  await app.open('/sessions');
  await app.tap('Write prep notes');
  await app.type('Prep notes', 'Hide the cellar key');
  await expect(app.control(/^The wells hum/)).toBeVisible();
}

async function play(app: App) {
  await app.open('/sessions');
  await expect(app.box('Prep notes')).toHaveValue('Hide the cellar key');
  await app.tap('Start session 1');
  await app.tap(/^The wells hum/);
  await app.tap('The wells hum');

  await app.open('/people');
  await app.tap(/^Maud/);
  await app.tap('Met');
  await addPerson(app, 'Stranger');

  await app.open('/handouts');
  await app.tap(/^The sketch/);
  await expect(app.page.getByRole('img', { name: 'The sketch' })).toHaveJSProperty('naturalWidth', 300);

  const [dungeon] = await app.stored('tarot-dungeon');
  await app.open(`/tarot/${dungeon.id}`);
  await app.tap('Enter');
  await app.tap(/^Fight: Goblin/);
  await app.tap('End the fight');

  await app.open('/');
  await app.tap(/^Session 1/);
  await app.type('Add to the recap', 'Bram is a traitor');
  await app.tap('Add as a secret');
  await app.tap('End of Session');
  await app.tap('Yes to all');
  await app.tap(/^End the session/);
  await app.tap('Not now');
}

test('a campaign is prepared on a laptop, played on a phone offline, and recapped next time', {
  tag: '@slow',
}, async ({ launch, site }) => {
  test.setTimeout(120_000);
  site.precachesAll = true;
  let [phone, laptop] = await Promise.all([launch('phone'), launch('laptop')]);
  await laptop.page.setViewportSize(LAPTOP);
  await phone.open('/party');
  await addCharacter(phone, 'Hilda', { Player: 'Ann' });
  await openFile(laptop, await fileForOtherDevice(phone, 'Send the whole campaign'));
  await laptop.tap('Restore 1 campaign');
  await expect(laptop.notice).toContainText('Restored 1 campaign');
  await prepare(laptop);

  await phone.readyOffline();
  await laptop.readyOffline();
  await site.stop();
  await phone.reload();
  await merge(laptop, phone);
  await play(phone);
  const ended = async () => [
    (await phone.stored('session'))[0].state,
    (await phone.stored('character'))[0].xp,
  ];
  expect(await ended()).toEqual(['ended', 4]);
  await phone.undo();
  await expect.poll(ended).toEqual(['running', 0]);
  await phone.redo();
  await phone.open('/');
  await phone.quit();

  phone = await launch('phone');
  await phone.tap(/^Last time/);
  await phone.tap('Start session 2');
  await expect(phone.page.getByRole('region', { name: 'Last time' }).getByRole('listitem')).toHaveText([
    /Bram is a traitor\s*Secret/,
    'Explored 1 room of The Mill',
    'Met Maud',
    /Not yet met: Stranger\s*Secret/,
    /The wells hum\s*Secret/,
  ]);
  await phone.tap('Met Maud');
  await expect(phone.page.locator('h1')).toHaveText('Maud');
  await phone.tap('Bram');
  await expect(phone.top.getByRole('region', { name: 'Mentioned in' })).toHaveText([/Maud/]);

  await phone.open('/sessions');
  await phone.tap(/^Session 1/);
  await phone.tap('For the players');
  await phone.tap(/^Give to the players/);
  await phone.page.emulateMedia({ media: 'print' });
  const paper = await phone.page.locator('body').innerText();
  expect(paper).toContain('Met Maud');
  expect(paper).not.toMatch(SECRETS);
  await phone.page.emulateMedia({ media: null });

  // The laptop stands in for Ann's tablet, in a campaign of its own.
  const parcel = await copyParcel(phone, 'Ann');
  await laptop.open('/settings');
  await laptop.tap('Start a new campaign');
  await laptop.tap('Start');
  await expect.poll(() => laptop.stored('campaign')).toHaveLength(2);
  await laptop.open('/');
  await laptop.tap(/^I am a player/);
  await pasteParcel(laptop, parcel);
  await laptop.tap('Accept');
  await laptop.open('/');
  await laptop.tap(/^Last time/);
  await expect(laptop.page.getByRole('listitem')).toHaveText(['Explored 1 room of The Mill', 'Met Maud']);
  expect(JSON.stringify(await laptop.stored('shared-recap'))).not.toMatch(SECRETS);
});
