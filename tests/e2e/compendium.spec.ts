import { expect, test } from '../support/app';
import { addCharacter } from '../support/party';

test('compendium moves are taken on a sheet, and change later rolls', async ({ app }) => {
  const result = app.page.locator('dialog[open]').getByRole('region', { name: 'Result' });
  await app.open('/party');
  await addCharacter(app, 'Olo');
  await addCharacter(app, 'Hilda');
  const [olo, hilda] = await app.stored('character');
  await app.open(`/party/${olo.id}`);
  for (const name of ['Compendium classes', 'Scout', 'Take Know the Land', 'Leader', 'Take Give Orders'])
    await app.tap(name);
  await app.close();
  await app.type('Familiar region', 'The Fens');
  await app.tap('Roll Give Orders');
  await app.tap('I rolled…');
  await app.tap(app.page.locator('dialog[open]').last().getByRole('button', { name: /^10\+/ }));
  await app.tap(
    app.page.getByRole('group', { name: 'Who takes the orders' }).getByRole('button', { name: hilda.name }),
  );
  await app.close();
  await expect(app.page.getByText('Under orders: +1 ongoing')).toBeVisible();

  await app.open(`/party?move=dw/spout-lore@${olo.id}`);
  await app.tap(/^Know the Land: The Fens/);
  await app.tap(/^Roll/, app.sheet);
  await expect(result).toContainText(/\+WIS.*Know the Land/);
  await app.open(`/party?move=dw/parley@${hilda.id}`);
  await app.tap(/^Roll/, app.sheet);
  await expect(result).toContainText('+1 Give Orders');

  await app.open(`/party/${olo.id}`);
  for (const name of [
    'Graduate',
    /^Fighter/,
    /^Good/,
    /^CON/,
    /^Graduate/,
    'Level Up',
    /^CON/,
    'Compendium',
    /^Inspire/,
    /^Level Up.*waives/,
  ])
    await app.tap(name);
  await expect(app.control('Roll Inspire')).toBeVisible();
});
