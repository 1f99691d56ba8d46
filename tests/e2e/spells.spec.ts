import { expect, test } from '../support/app';
import { addWizard, chooseSpells, rollBand } from '../support/spells';

test('a wizard fills a spellbook, prepares, casts, forgets and maintains', async ({ app }) => {
  const result = app.page.locator('dialog[open]').getByRole('region', { name: 'Result' });
  await addWizard(app);
  await app.tap('Choose 4 spells');
  await chooseSpells(app);
  await app.tap('Done');
  await app.tap('Prepare Spells for Avon');
  await app.tap(/^Magic Missile/);
  await app.tap(/^Bless/);
  await expect(app.control(/^Alarm/)).toBeDisabled();
  await app.tap(/^Prepare Spells/);

  const before = app.taps;
  await app.tap('Cast Magic Missile');
  await app.tap(/^Roll/, app.sheet);
  await expect(result).toContainText('Avon, Magic Missile +INT');
  expect(app.taps - before).toBeLessThanOrEqual(3);

  await rollBand(app, /^7–9/);
  await app.tap('Forget the spell');
  await app.tap('Damage 2d4');
  await expect(result.getByText('damage', { exact: true })).toBeVisible();
  await app.close();
  await expect(app.control('Cast Magic Missile')).toBeDisabled();

  await app.tap('Cast Bless');
  await expect(result).toHaveCount(0);
  await rollBand(app, /^10\+/);
  await app.tap('Bless someone');
  await app.tap('Avon');
  await app.tap(/^Roll/, app.sheet);
  await expect(result).toContainText('−1 maintaining Bless');
  await app.close();
  await app.tap('End Bless');
  await expect(app.control('End Bless')).toHaveCount(0);

  await app.tap('Level Up');
  await app.tap(/^Charm Person/);
  await expect.poll(async () => (await app.stored('chosen-spell')).length).toBe(5);
});

test('spells are listed by class, and found by search', async ({ app }) => {
  await app.open('/spells');
  await expect(app.page.getByRole('article')).toHaveCount(30);
  await app.tap('Search');
  await app.box('Search for').fill('cure moderate');
  await app.tap(app.control(/^Cure Moderate Wounds/).first());
  await expect(app.top).toContainText('Cleric · Level 3');
  await app.tap('Open');
  await expect(app.page.locator('article')).toHaveCount(33);
});
