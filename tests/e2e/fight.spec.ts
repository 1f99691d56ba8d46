import { expect, test } from '../support/app';
import { addFoe } from '../support/fight';
import { replaceWithRealRoll } from '../support/moves';
import { addCharacter } from '../support/party';

test('a fight keeps each creature’s HP, and its damage reaches a villager', async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Olo');
  await app.tap('More');
  await app.tap(/^Fight/);
  await addFoe(app, 'Boar', { Damage: '1d1', 'Max HP': '6', Armor: '1', 'How many': '2' });
  await app.tap('Wound Boar 2');
  await app.type('Damage to deal', '4');
  await app.tap('Hit Boar 1 for 3');
  await expect(app.control('Wound Boar 1')).toBeVisible();
  await app.tap('One more Boar');
  await app.reload();
  expect((await app.stored('foe')).map(({ hp }) => hp)).toEqual([3, 5, 6]);

  await app.page.setViewportSize({ width: 320, height: 640 });
  expect(await app.page.locator('main > .body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(
    0,
  );

  await app.tap('Table');
  await app.tap(/^Fight · 3 standing/);
  await app.tap(/^Roll Boar’s damage/);
  await app.tap('Attackers: more');
  await app.tap(/^Olo/);
  await expect(app.status).toContainText('Olo lost 2 HP: 1 of 3');
  await expect(app.page.locator('dialog[open]')).toHaveCount(1);
  await app.tap('End the fight');
  await expect(app.page.locator('dialog[open]')).toHaveCount(0);
  await expect(app.control(/^Fight/)).toHaveCount(0);
  await app.undo();
  await expect(app.control(/^Fight · 3 standing/)).toBeVisible();
});

test('the party’s last damage roll is in hand until it is dealt', async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Olo');
  await app.open('/fight');
  await addFoe(app, 'Boar', { 'Max HP': '9' });
  await app.tap('Back');
  await app.tap(app.page.locator('article a').first());
  await app.tap(/^Deal 1?d4/);
  await expect(app.status).toContainText(/Olo deals \d damage/);
  const rolled = Number((await app.savedStatus()).match(/deals (\d)/)?.[1]);
  await app.tap('Back');
  await app.tap(/^Fight · /);
  await app.tap(`Hit Boar for ${rolled}`);
  await expect(app.control(`Boar: ${9 - rolled} of 9 HP`)).toBeVisible();
  await expect(app.box('Damage to deal')).toHaveValue('0');
  await app.undo();
  await expect(app.box('Damage to deal')).toHaveValue(String(rolled));

  await app.close();
  await app.tap(/^Roll STR/);
  await replaceWithRealRoll(app, /^10\+/);
  await app.tap('Damage +1d6');
  await expect(app.control(/^Damage/)).toHaveCount(0);
  const struck = (await app.savedStatus()).match(/deals (\d+)/)?.[1];
  await app.tap('Deal it');
  await expect(app.control(`Hit Boar for ${struck}`)).toBeVisible();
});

test('Piercing starts at that of the weapon rolled', async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Olo');
  await app.open('/fight');
  await addFoe(app, 'Boar', { 'Max HP': '9', Armor: '3' });
  await expect(app.box('Piercing')).toHaveValue('0');
  await app.tap('Back');
  await app.tap(app.page.locator('article a').first());
  await app.type('New item', 'Pick');
  await app.tap('Add');
  await app.type('Tags', 'close, 2 piercing');
  await app.close();
  await app.tap(/^Deal 1?d4\s*Pick/);
  await expect(app.status).toContainText(/Olo deals \d damage/);
  const rolled = Number((await app.savedStatus()).match(/deals (\d)/)?.[1]);
  await app.tap('Back');
  await app.tap(/^Fight · /);
  await expect(app.box('Piercing')).toHaveValue('2');
  await expect(app.control(`Hit Boar for ${rolled - 1}`)).toBeVisible();
});
