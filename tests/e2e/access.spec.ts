import { expect, test } from '../support/app';
import { axeFaults } from '../support/axe';
import { writeNote } from '../support/backup';
import { layoutFaults } from '../support/layout-faults';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const ROUTES = [
  '/',
  '/muster',
  '/party',
  '/party/$character',
  '/funnel',
  '/fight',
  '/followers',
  '/dice',
  '/dungeons',
  '/deal',
  '/tarot/$tarot-dungeon',
  '/travel',
  '/chase',
  '/world',
  '/fates',
  '/monsters',
  '/treasure',
  '/rules',
  '/journal',
  '/share',
  '/settings',
];

test.use({ viewport: { width: 320, height: 640 } });

test('the main screens of the sample campaign suit everyone at 320 px', { tag: '@slow' }, async ({
  app,
  page,
}) => {
  test.slow();
  await app.open('/');
  await app.tap('Explore a sample campaign');
  await expect(app.status).toContainText('Laid out the sample campaign');
  await app.reload();
  await expect(page.locator('h1')).toHaveText('Sample campaign');
  expect(await app.stored('campaign')).toHaveLength(2);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  const findings: string[] = [];
  for (const route of ROUTES) {
    const [path, kind] = route.split('$');
    await app.open(kind ? path + (await app.stored(kind))[0].id : path);
    await expect(page.locator('.loading')).toHaveCount(0);
    const broken = await axeFaults(page, WCAG);
    findings.push(...[...broken, ...(await layoutFaults(page))].map((finding) => `${route}: ${finding}`));
  }
  expect(findings).toEqual([]);
});

test('Settings opens the sample in a new campaign, and leaves the open one alone', async ({ app, page }) => {
  await writeNote(app, 'Our own game');
  const notes = await app.stored('note');
  expect(notes).toHaveLength(1);
  await app.open('/settings');
  await app.tap('Explore a sample campaign');
  await expect(page.locator('h1')).toHaveText('Sample campaign');
  await expect(app.status).toContainText('Laid out the sample campaign');
  expect((await app.stored('party'))[0].campaign).not.toBe(notes[0].campaign);
  await app.undo();
  await expect(page.getByText('Welcome to Rushlight')).toBeVisible();
  expect(await app.stored('note')).toEqual(notes);
});
