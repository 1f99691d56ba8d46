import { readFile } from 'node:fs/promises';
import { type App, expect, test } from '../support/app';
import { choosePicture, paintJpeg } from '../support/pictures';
import { openFile, saveFile } from '../support/share';

/** EXIF that says to turn the picture a quarter clockwise. */
const QUARTER_TURN = Buffer.from(
  'ffe10022457869660000' + '4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000',
  'hex',
);

const shown = (app: App, name: string) => app.page.getByRole('img', { name, exact: true });
const expectDrawn = (app: App, name: string, width: number) =>
  expect(shown(app, name)).toHaveJSProperty('naturalWidth', width);

/** Whether the picture at an address is red at these fractions of its width and height. */
const isRedAt = (app: App, source: string | number[], x: number, y: number) =>
  app.page.evaluate(
    async ({ source, x, y }) => {
      const image = new Image();
      image.src =
        typeof source === 'string' ? source : URL.createObjectURL(new Blob([new Uint8Array(source)]));
      await image.decode();
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(image, -x * image.width, -y * image.height);
      const [red, green] = context.getImageData(0, 0, 1, 1).data;
      return red > 200 && green < 60;
    },
    { source, x, y },
  );

test('a photo is turned and scaled, other files are refused, and a backup brings it back', async ({
  app,
  launch,
}) => {
  await app.open('/handouts');
  const photo = await paintJpeg(app, 4096, 1024);
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  await choosePicture(app, Buffer.from(svg), 'Choose a picture', 'image/svg+xml');
  await expect(app.notice).toContainText('not a picture');
  await choosePicture(app, Buffer.alloc(30_000_001));
  await expect(app.notice).toContainText('at most 30 MB');
  const huge = Buffer.from(photo);
  // The frame header's height and width: 9,000 each.
  huge.write('23282328', huge.indexOf('ffc00011', 0, 'hex') + 5, 'hex');
  await choosePicture(app, huge);
  await expect(app.notice).toContainText('at most 65 million pixels');
  expect(await app.stored('handout')).toEqual([]);

  await choosePicture(app, Buffer.concat([photo.subarray(0, 2), QUARTER_TURN, photo.subarray(2)]));
  await app.type('Title', 'Tower');
  await expectDrawn(app, 'Tower', 512);
  expect(await isRedAt(app, await shown(app, 'Tower').getAttribute('src'), 0.9, 0.1)).toBe(true);
  await app.tap('Remove the picture');
  await expect(shown(app, 'Tower')).toHaveCount(0);
  await app.undo();
  await expectDrawn(app, 'Tower', 512);

  const [{ id }] = await app.stored('handout');
  await app.open('/settings');
  const backup = await saveFile(app, 'Back up now');
  const other = await launch('other');
  await openFile(other, backup);
  await expect(other.top).toContainText('1 picture');
  await other.tap(/^Restore/);
  await expect(other.notice).toContainText('Restored');
  await other.open(`/handouts/${id}`);
  await expectDrawn(other, 'Tower', 512);
});

test('a pasted handout is shown without secrets, and given to a player', async ({ app, launch }) => {
  await app.open('/');
  await app.tap(/^Explore a sample campaign/);
  await expect.poll(async () => (await app.stored('character')).length).toBeGreaterThan(0);
  const { player } = (await app.stored('character')).find(({ player }) => player);
  await app.open('/handouts');
  await app.tap('New handout');
  await app.type('Title', 'Chart');
  await app.type('Text', 'Come alone.');
  await app.page.getByLabel('Secret notes').fill('A forgery');
  await app.page.getByLabel('Secret notes').blur();
  await app.page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], 'pasted'));
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    [...(await paintJpeg(app))],
  );
  await expectDrawn(app, 'Chart', 900);
  await app.tap(player as string);
  await app.tap('Show');
  await expect(app.control('Leave')).toBeVisible();
  await expectDrawn(app, 'Chart', 900);
  await expect(app.page.locator('body')).not.toContainText(/forgery|Undo/);
  await app.tap('Leave');
  await app.tap('I am the GM: show everything');

  await app.open('/share');
  await app.tap(new RegExp(`^${player} `));
  await app.control(/^With \d pictures?/).waitFor();
  const whole = await saveFile(app, 'Send a file');
  await app.tap(/^With \d pictures?/);
  const bare = await saveFile(app, 'Send a file');
  const tablet = await launch('tablet');
  await openFile(tablet, bare);
  await tablet.tap(/^Make this/);
  await tablet.tap(/^Handouts/);
  await tablet.tap('Chart');
  await expect(tablet.top).toContainText('This picture has not arrived');
  await openFile(tablet, whole);
  await expect(tablet.top).toContainText(/\d new picture/);
  await tablet.tap('Accept');
  await expect(tablet.control('Accept')).toHaveCount(0);
  await tablet.open('/handouts');
  await tablet.tap('Chart');
  await expectDrawn(tablet, 'Chart', 900);
  await expect(tablet.top).toContainText('Come alone.');
  expect(JSON.stringify(await tablet.stored('handout'))).not.toContain('forgery');
});

test('a map’s picture is in the GM’s export only, and can be erased once it is unused', async ({ app }) => {
  await app.open('/world?picture=1');
  await choosePicture(app, await paintJpeg(app, 600, 600));
  await app.control('Fill the map').waitFor();
  const exported = async (address: string) => {
    await app.open(address);
    return isRedAt(app, [...(await readFile(await saveFile(app, 'PNG')))], 0.15, 0.2);
  };
  expect(await exported('/world/main/print')).toBe(true);
  await expect(app.page.locator('.printed image')).toHaveAttribute('href', /^blob:/);
  expect(await exported('/world/main/print?for=players')).toBe(false);
  await app.undo();
  await app.open('/settings');
  await app.tap(/^Erase unused pictures/);
  await app.tap('Erase');
  await expect(app.control(/^Erase unused pictures/)).toHaveCount(0);
  await app.redo();
  await app.open('/world');
  await expect(app.top).toContainText('This picture is not on this device');
});

test('a person’s picture becomes a handout in a tap', async ({ app }) => {
  await app.open('/people');
  await app.box('Type a new person').fill('Marta');
  await app.tap('Add a new person');
  await app.open(`/people/${(await app.stored('person'))[0].id}`);
  await choosePicture(app, await paintJpeg(app));
  await app.tap(/^Make a handout/);
  await expect(app.box('Title')).toHaveValue('Marta');
  await expectDrawn(app, 'Marta', 900);
});

test('a dungeon goes to another GM with its picture', async ({ app, launch }) => {
  await app.open('/draw');
  await choosePicture(app, await paintJpeg(app));
  await expect.poll(() => app.stored('tarot-dungeon')).toHaveLength(1);
  const [{ id, picture }] = await app.stored('tarot-dungeon');
  await app.open(`/share?gift=${id}`);
  await app.control(/^With 1 picture/).waitFor();
  const other = await launch('other');
  await openFile(other, await saveFile(app, 'Send a file'));
  await other.tap('Accept');
  await other.tap('Add rooms');
  await expect(other.page.locator('image').first()).toHaveAttribute('href', /^blob:/);
  expect(await other.stored('tarot-dungeon')).toMatchObject([{ picture }]);
});
