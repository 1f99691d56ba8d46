import { type App, LAPTOP, PHONE, test } from '../tests/support/app';

// The README's two pictures. Copy them from screens/ to docs/ when the app's look changes.

const GAP = 12;
const JPEG = { type: 'jpeg', quality: 72 } as const;

test.use({ colorScheme: 'dark' });

async function openSample(app: App): Promise<string> {
  await app.open();
  await app.tap(/^Explore a sample/);
  await app.page
    .getByText(/rooms seen/)
    .first()
    .waitFor();
  await app.workerReady();
  const [dungeon] = await app.stored('tarot-dungeon');
  return `/tarot/${dungeon.id}`;
}

async function show(app: App, route: string): Promise<void> {
  await app.open(route);
  await app.page.evaluate(() => document.fonts.ready);
  await app.page.waitForLoadState('networkidle');
  // Icons come from a file of their own, a moment after the first paint.
  await app.page.waitForTimeout(500);
}

test('the README’s row of phones', async ({ app, context }) => {
  const dungeon = await openSample(app);
  const images: string[] = [];
  for (const route of ['/', '/party', dungeon, '/world']) {
    await show(app, route);
    images.push(`<img src="data:image/png;base64,${(await app.page.screenshot()).toString('base64')}">`);
  }
  const row = await context.newPage();
  await row.setViewportSize({
    width: images.length * (PHONE.width + GAP) + GAP,
    height: PHONE.height + 2 * GAP,
  });
  await row.setContent(
    `<body style="display:flex;gap:${GAP}px;margin:${GAP}px;background:#555">${images.join('')}</body>`,
  );
  await row.screenshot({ path: 'screens/screens.jpg', ...JPEG });
});

test('the README’s wide screen', async ({ app }) => {
  await app.page.setViewportSize(LAPTOP);
  const dungeon = await openSample(app);
  await show(app, dungeon);
  await app.page.getByRole('textbox', { name: 'Search everything' }).fill('defy danger');
  await app.page.keyboard.press('Enter');
  await app.page
    .getByRole('button', { name: 'Roll it' })
    .or(app.page.getByRole('link', { name: 'Roll it' }))
    .waitFor();
  await app.page.screenshot({ path: 'screens/wide-screen.jpg', ...JPEG });
});
