import { expect, test } from '../support/app';
import { dabblingFighter } from '../support/fighter';

test('advanced moves are taken at Level Up, and change armor, rolls and damage', async ({ app }) => {
  const result = app.top.getByRole('region', { name: 'Result' });
  const id = await dabblingFighter(app);
  const armor = Number(await app.box('Armor').inputValue());
  await app.tap(/^What counts/);
  await app.tap(/^Iron Hide/);
  await app.close();
  await expect(app.box('Armor')).toHaveValue(String(armor - 1));

  await app.type('Forward', '9');
  await app.open(`/party?move=dw/hack-and-slash@${id}`);
  await app.tap(/^Roll/, app.sheet);
  await expect(result).toContainText('+9 forward');
  const total = Number(await result.locator('strong').first().textContent());
  await app.tap('Count +9 forward');
  await expect(result.locator('strong').first()).toHaveText(String(total - 9));
  await app.tap('Count +9 forward');
  await app.tap('Damage');
  await expect(app.control(/^Count \+\d Merciless/)).toBeVisible();

  await app.open(`/party/${id}`);
  await app.tap('Roll Trap Expert');
  await expect(result).toContainText('Trap Expert +DEX');
});
