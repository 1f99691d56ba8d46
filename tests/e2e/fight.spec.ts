import { expect, test } from '../support/app';
import { addFoe } from '../support/fight';
import { replaceWithRealRoll } from '../support/moves';
import { addCharacter } from '../support/party';

test('a fight keeps each creature’s HP, and its damage reaches a villager', async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Olo');
  await app.tap('Fight');
  await addFoe(app, 'Boar', { Damage: '1d1', 'Max HP': '6', Armor: '1', 'How many': '2' });
  await app.tap('Wound Boar 2');
  await app.type('Damage to apply', '4');
  await app.tap('Hit Boar 1 for 3');
  await expect(app.control('Wound Boar 1')).toBeVisible();
  await app.tap('One more Boar');
  await app.reload();
  expect((await app.stored('foe')).map(({ hp }) => hp)).toEqual([3, 5, 6]);

  await app.page.setViewportSize({ width: 320, height: 640 });
  expect(await app.page.locator('main > .body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(
    0,
  );

  await app.open('/dice?fight=1');
  await expect(app.page).toHaveURL(/#\/fight$/);
  await app.tap(/^Roll Boar’s damage/);
  await app.tap('Attackers: more');
  await app.tap(/^Olo/);
  await expect(app.status).toContainText('Olo lost 2 HP: 1 of 3');
  await expect(app.page.locator('dialog[open]')).toHaveCount(0);
  await app.tap('End the fight');
  await app.open('/');
  await expect(app.control(/^About Olo: 1 of 3 HP/)).toBeVisible();
  await expect(app.control(/^Fight ./)).toHaveCount(0);
  await app.undo();
  await expect(app.control(/^Fight · 3 standing/)).toBeVisible();
  await expect(app.control('Fight 3 foes left')).toBeVisible();
});

test('the party’s last damage roll is in hand until it is applied', async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Olo');
  await app.open('/fight');
  await addFoe(app, 'Boar', { 'Max HP': '9' });
  await app.tap(/^About Olo/);
  await app.tap(/^Damage 1?d4/);
  await expect(app.status).toContainText(/Olo does \d damage/);
  const rolled = Number((await app.savedStatus()).match(/does (\d)/)?.[1]);
  await app.tap('Fight 1 foe left');
  await app.tap(`Hit Boar for ${rolled}`);
  await expect(app.control(`Boar: ${9 - rolled} of 9 HP`)).toBeVisible();
  await expect(app.box('Damage to apply')).toHaveValue('0');
  await app.undo();
  await expect(app.box('Damage to apply')).toHaveValue(String(rolled));

  await app.tap('Move for Olo');
  await app.tap(/^Hack and Slash STR/);
  await replaceWithRealRoll(app, /^10\+/);
  await app.tap('Damage +1d6');
  await expect(app.control(/^Damage/, app.page.getByRole('region', { name: 'Result' }))).toHaveCount(0);
  const struck = (await app.savedStatus()).match(/does (\d+)/)?.[1];
  await expect(app.control(`Hit Boar for ${struck}`)).toBeVisible();
});

test('Piercing starts at that of the weapon rolled', async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Olo');
  await app.open('/fight');
  await addFoe(app, 'Boar', { 'Max HP': '9', Armor: '3' });
  await expect(app.box('Piercing')).toHaveValue('0');
  await app.tap(/^About Olo/);
  await app.type('New item', 'Pick');
  await app.tap('Add');
  await app.type('Tags', 'close, 2 piercing');
  await app.close();
  await app.tap(/^Damage 1?d4\s*Pick/);
  await expect(app.status).toContainText(/Olo does \d damage/);
  const rolled = Number((await app.savedStatus()).match(/does (\d)/)?.[1]);
  await app.tap('Fight 1 foe left');
  await expect(app.box('Piercing')).toHaveValue('2');
  await expect(app.control(`Hit Boar for ${rolled - 1}`)).toBeVisible();
});

test('the party pane wounds, heals and rolls while the screen stays', async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Olo');
  await app.page.setViewportSize({ width: 1280, height: 800 });
  await app.open('/journal');
  const pane = app.page.locator('.side-pane');
  await app.tap('Move for Olo', pane);
  await app.type('Damage to take', '2');
  await app.tap(/^Take 2 damage/);
  await app.tap('Give 1 HP to Olo', pane);
  await expect(app.control(/^About Olo: 2 of 3 HP/, pane)).toBeVisible();
  await app.tap('Move for Olo', pane);
  await app.tap(/^Discern Realities WIS/);
  await expect(app.page.getByRole('region', { name: 'Result' })).toContainText('Olo');
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Journal');
});
