import { expect, test } from '../support/app';
import { cameraArgs, recordCodes } from '../support/camera';
import { addCharacter, drawOnPortrait } from '../support/party';
import {
  copyParcel,
  editCharacter,
  openFile,
  openScanner,
  pasteParcel,
  saveFile,
  showParcel,
  storedCharacter,
} from '../support/share';
import { enterRealRolls } from '../support/travel';

const FOUR = ['Hilda', 'Olo', 'Sibley', 'Wat'];

test(
  'villagers go by code, file and text with no server, and both sides’ changes survive',
  { tag: '@slow' },
  async ({ launch, site }, info) => {
    test.setTimeout(120_000);
    site.precachesAll = true;
    const video = info.outputPath('camera.y4m');
    const [gm, ann] = await Promise.all([
      launch('gm', cameraArgs(info.outputPath('blank.y4m'))),
      launch('ann', cameraArgs(video)),
    ]);
    for (const app of [gm, ann]) await app.readyOffline();
    await site.stop();
    for (const app of [gm, ann]) await app.reload();
    const withinThreeTaps = () => expect(Math.max(gm.taps, ann.taps)).toBeLessThanOrEqual(3);

    await gm.open('/party');
    for (const name of FOUR) await addCharacter(gm, name, { Player: 'Ann', Constitution: '16' });
    await addCharacter(gm, 'Grimbold', { Player: 'Ben' });
    await gm.type('Rations in stock', '20');
    for (const hp of [4, 3]) await gm.tap(`Wound Hilda, ${hp} of 4 HP`);

    // The hand-over, through the camera, makes a new device Ann's.
    await showParcel(gm, 'Ann');
    expect(await recordCodes(gm.page, video)).toBeLessThanOrEqual(6);
    await expect(gm.status).toHaveText('Handed over to Ann');
    await expect(gm.control(/^Undo: /)).toContainText('earlier: Hilda');
    await openScanner(ann);
    await expect(ann.control('Make this Ann’s device')).toBeVisible({ timeout: 30_000 });
    await ann.tap('Make this Ann’s device');
    await expect(ann.page.getByRole('article')).toHaveCount(4);
    await expect(ann.control('Wound Hilda, 2 of 4 HP')).toBeVisible();
    withinThreeTaps();

    // The GM's camp heals Hilda by half her 4 HP, while Ann marks XP and draws her.
    await gm.open('/travel');
    await gm.type('Where to', 'Koronaz');
    await gm.tap('Start');
    for (const _ of ['scout', 'navigate']) await enterRealRolls(gm, '10+');
    await gm.tap('Make Camp');
    await expect(gm.control(/^Eat and sleep/)).toBeVisible();
    await enterRealRolls(gm, '7–9', '10+');
    await editCharacter(ann, 'Hilda', 'XP', '2');
    await ann.tap('More');
    await ann.tap('Draw a portrait');
    await drawOnPortrait(ann);
    await ann.close();

    // Handed in by file, and accepted as one step.
    await showParcel(ann, 'Hand in');
    await openFile(gm, await saveFile(ann, 'Send a file'));
    await expect(gm.top.getByRole('list')).toContainText(/Hilda.*XP/);
    expect(await storedCharacter(gm, 'Hilda')).toMatchObject({ hp: 4, xp: 0 });
    await gm.tap('Accept');
    withinThreeTaps();
    expect(await storedCharacter(gm, 'Hilda')).toMatchObject({ hp: 4, xp: 2 });
    expect(await gm.stored('portrait')).toHaveLength(1);
    await gm.undo();
    expect(await storedCharacter(gm, 'Hilda')).toMatchObject({ hp: 4, xp: 0 });
    expect(await gm.stored('portrait')).toEqual([]);
    await gm.redo();

    // Handed back as text. Five mouths have eaten five rations.
    const text = await copyParcel(gm, 'Ann');
    await pasteParcel(ann, text);
    await ann.tap('Accept');
    withinThreeTaps();
    await expect(ann.control('Wound Hilda, 4 of 4 HP')).toBeVisible();
    await expect(ann.page.getByText(/15 rations/)).toBeVisible();
    expect(await storedCharacter(ann, 'Hilda')).toMatchObject({ hp: 4, xp: 2 });
    await pasteParcel(ann, text);
    await expect(ann.top).toContainText(/already|Nothing new/);

    // Both rewrite one bond, and the receiver chooses.
    await editCharacter(gm, 'Olo', 'Bond', 'Owes the miller');
    await editCharacter(ann, 'Olo', 'Bond', 'Fears the geese');
    await pasteParcel(gm, await copyParcel(ann, 'Hand in'));
    await expect(gm.top).toContainText('1 clash will wait');
    await gm.tap('Accept');
    await expect(gm.control(/^Owes the miller ?This device$/)).toBeVisible();
    await gm.tap(/^Fears the geese ?Ann$/);
    expect(await storedCharacter(gm, 'Olo')).toMatchObject({ bond: 'Fears the geese' });
  },
);

test('a wound entered on both devices is asked about, and a renamed player carries on', async ({
  app: gm,
  launch,
}) => {
  test.slow();
  const ann = await launch('ann');
  await gm.open('/party');
  await addCharacter(gm, 'Hilda', { Player: 'Ann', Constitution: '16' });
  await pasteParcel(ann, await copyParcel(gm, 'Ann'));
  await ann.tap('Make this Ann’s device');
  await gm.open('/party');
  for (const app of [gm, ann]) await app.tap('Wound Hilda, 4 of 4 HP');

  await pasteParcel(gm, await copyParcel(ann, 'Hand in'));
  await gm.tap('Accept');
  await expect(gm.page.getByRole('article')).toContainText('One wound or two?');
  await expect(gm.control(/^Two wounds ?HP 2$/)).toBeVisible();

  // The question blocks nothing, and goes to the player with the new name.
  await gm.open(`/party/${(await storedCharacter(gm, 'Hilda')).id}?edit=1`);
  await gm.type('Player', 'Anne');
  await gm.close();
  await pasteParcel(ann, await copyParcel(gm, 'Anne'));
  await expect(ann.top.getByRole('list')).toContainText('Ann → Anne');
  const changes = await ann.top.getByRole('listitem').count();
  await ann.tap('Accept');
  await expect(ann.status).toContainText(`Accepted ${changes} change`);
  await ann.tap(/^One wound ?HP 3$/);
  await ann.undo();
  await ann.open('/');
  await expect(ann.control('Wound Hilda, 2 of 4 HP')).toBeVisible();
  await ann.tap(/^1 clash to settle/);
  await ann.tap(/^One wound/);

  await pasteParcel(gm, await copyParcel(ann, 'Hand in'));
  await gm.tap('Accept');
  await expect(gm.status).toContainText('Accepted 1 change from Anne');
  expect(await storedCharacter(gm, 'Hilda')).toMatchObject({ hp: 3, player: 'Anne' });
  await expect(gm.control(/to settle/)).toHaveCount(0);

  // A new tablet has none of what went before.
  const tablet = await launch('tablet');
  await editCharacter(gm, 'Hilda', 'XP', '1');
  await showParcel(gm, 'Anne');
  await gm.tap(/^Send everything/);
  await gm.tap('Copy as text');
  await pasteParcel(tablet, await gm.box('The parcel as text').inputValue());
  await tablet.tap('Make this Anne’s device');
  await expect(tablet.control('Wound Hilda, 3 of 4 HP')).toBeVisible();
});

test('a bad parcel changes nothing, and a hand-over stays out of a GM’s own campaign', async ({
  app: gm,
  launch,
}) => {
  const other = await launch('other');
  await gm.open('/party');
  await addCharacter(gm, 'Hilda', { Player: 'Ann' });
  await other.open('/party');
  await addCharacter(other, 'Grimbold');
  const text = await copyParcel(gm, 'Ann');

  await pasteParcel(other, text.slice(0, -20));
  await expect(other.top.getByRole('alert')).toContainText(/cut short/);
  expect(await other.stored('character')).toHaveLength(1);

  await pasteParcel(other, text);
  await expect(other.top).toContainText('is kept apart');
  await other.tap('Make this Ann’s device');
  await expect(other.page.getByRole('article')).toHaveText([/Hilda/]);
  expect(await other.stored('campaign')).toHaveLength(2);
  expect((await storedCharacter(other, 'Hilda')).campaign).not.toBe(
    (await storedCharacter(other, 'Grimbold')).campaign,
  );
});
