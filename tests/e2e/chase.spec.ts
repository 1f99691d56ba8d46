import { type App, expect, test } from '../support/app';
import { addCharacter } from '../support/party';

async function add(app: App, ...names: string[]) {
  for (const name of names) {
    await app.box('Runner’s name').fill(name);
    await app.tap('Add');
  }
}

test('a chase is set up across a restart, run to a catch, and kept', async ({ app }) => {
  await app.open('/chase');
  await app.tap('Start');
  await expect(app.notice).toContainText('needs at least two runners');
  await app.tap('Dismiss');
  app.taps = 0;
  await add(app, 'Olo', 'Wolf');
  await app.tap('Wolf’s Speed: more');
  await app.reload();
  await app.tap('Lead: less');
  await app.tap('Start');
  expect(app.taps).toBeLessThanOrEqual(6);

  await expect(app.page.getByText('If everyone just runs, Olo is caught this round.')).toBeVisible();
  await app.tap('Run to 2');
  await app.tap('Run to 3');
  await expect(app.page.getByRole('heading', { name: 'Caught: Olo.' })).toBeVisible();
  await expect(app.control('Wolf, pursuer, at 2 of 8, 3 DP a round')).toBeVisible();

  await app.tap('New chase');
  await add(app, 'Hare', 'Tortoise');
  await app.tap('Race');
  await app.tap('Start');
  await expect(app.page.locator('h1')).toHaveText('Race · round 1');
  await app.undo();
  await expect(app.control('Remove Tortoise')).toBeVisible();
  await app.tap(/^Wolf after Olo/);
  await expect(app.page.getByRole('heading', { name: 'Caught: Olo.' })).toBeVisible();
});

test('effects are shown until they are spent, and numbers can be changed mid-chase', {
  tag: '@slow',
}, async ({ app }) => {
  await app.open('/chase');
  await add(app, 'Olo', 'Wolf');
  await app.tap('Start');
  await expect(app.control('Impede')).toBeDisabled();
  await app.tap('Hazard');
  await app.tap('Pass');
  await app.reload();
  await expect(app.control('Wolf, pursuer, at 0 of 8, 2 DP a round, hazard −1')).toBeVisible();
  await app.tap('Impede');
  await app.tap('Pass');
  await expect(app.control('Wolf, pursuer, at 1 of 8, 2 DP a round')).toBeVisible();

  await app.tap('Olo, quarry, at 4 of 8, 2 DP a round, impeded −1');
  await app.type('Distance', '6');
  await app.tap('DP a round: more');
  await app.close();
  await app.open('/');
  await app.tap(/^Chase · round 2/);
  await app.tap('Run to 8');
  await app.tap('Sprint');
  await app.tap('Fail');
  await expect(app.page.getByRole('heading', { name: 'Escaped: Olo.' })).toBeVisible();
});

test('sixteen runners on a long track fit 320 px, with the turn in view', { tag: '@slow' }, async ({
  app,
}) => {
  await app.page.setViewportSize({ width: 320, height: 568 });
  await app.open('/chase');
  await add(app, ...Array.from({ length: 15 }, (_, at) => `Runner ${at}`), 'W'.repeat(80));
  await app.type('Target', '200');
  const spills = () =>
    app.page
      .locator('main .body, .chase-lanes')
      .evaluateAll((all) => all.some((one) => one.scrollWidth > one.clientWidth));
  expect(await spills()).toBe(false);
  await app.tap('Start');
  for (let turn = 0; turn < 15; turn++) await app.tap(/^Run to/);
  await expect(app.control(/^W{80}, pursuer/)).toBeInViewport({ ratio: 0.9 });
  await expect(app.control('Run to 2')).toBeInViewport({ ratio: 1 });
  expect(await spills()).toBe(false);
});

test('the party runs at its Dexterity', { tag: '@slow' }, async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Hilda', { Dexterity: '16' });
  await addCharacter(app, 'Olo', { Dexterity: '7' });
  await app.open('/chase');
  app.taps = 0;
  await app.tap('Whole party');
  await expect(app.page.getByText(/House rule/)).toBeVisible();
  await app.tap(app.box('Runner’s name'));
  await add(app, 'Thief');
  await app.tap('Start');
  expect(app.taps).toBeLessThanOrEqual(6);
  await expect(app.control('Thief, pursuer, at 0 of 8, 2 DP a round')).toBeVisible();
  await app.undo();
  await app.tap('Swap sides');
  await app.tap('Start');
  await expect(app.control('Olo, pursuer, at 0 of 8, 1 DP a round')).toHaveAttribute('aria-current', 'true');
  await expect(app.control('Thief, quarry, at 2 of 8, 2 DP a round')).toBeVisible();
  await expect(app.control('Hilda, pursuer, at 0 of 8, 3 DP a round')).toBeVisible();

  app.taps = 0;
  await app.tap('Attack');
  await app.tap('Thief');
  await app.tap('Roll DEX −1');
  expect(app.taps).toBeLessThanOrEqual(4);
  await expect(app.status).toContainText(/Olo \+DEX: .*Olo ran to 1 and (hit|missed) Thief at range/);
});

test('a lane shows that its runner is at 0 HP', async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Olo', { Constitution: '4' });
  await app.open('/chase');
  await app.tap('Add Olo');
  await add(app, 'Wolf');
  await app.tap('Start');
  await app.open('/party');
  await app.tap('Wound Olo, 1 of 1 HP');
  await app.open('/chase');
  await expect(app.control('Olo, quarry, at 2 of 8, 2 DP a round, at 0 HP')).toBeVisible();
});

test('stages, a tested catch, and runners who hold still, join and drop out', { tag: '@slow' }, async ({
  app,
}) => {
  await app.open('/chase');
  await add(app, 'Olo', 'Wolf');
  await app.type('Target', '4');
  await app.tap('Stages and finish');
  await app.tap('Add a stage');
  await app.type('Stage 2’s complication', 'A ford');
  await app.tap(/^A catch takes a test/);
  await app.close();
  await app.tap('Start');
  await app.tap('Whole round');
  await expect(app.page.locator('.chase-complication')).toHaveText('A ford');
  await app.tap('Hold still');
  await app.tap('More');
  await app.tap('Someone joins');
  await add(app, 'Bear');
  await app.tap('Join');
  await app.tap('Run to 2');
  await app.tap(/^Bear, pursuer, at 0/);
  await app.tap('Drop out');
  await app.tap('Slips free');
  await expect(app.page.locator('h1')).toHaveText('Chase · round 3');
  await app.undo();
  await app.tap('Caught');
  await expect(app.page.getByRole('heading', { name: 'Caught: Olo. Dropped out: Bear.' })).toBeVisible();
});
