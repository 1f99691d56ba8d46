import { levelUp, openCharacter, prepare } from '../support/adventurers';
import { expect, TABLET, test } from '../support/app';
import { copyParcel, editCharacter, pasteParcel, storedCharacter } from '../support/share';
import { addWizard, chooseSpells } from '../support/spells';

test('a wizard levels up and prepares on a player’s tablet, and the GM gets it all back', {
  tag: '@slow',
}, async ({ launch }) => {
  test.setTimeout(60_000);
  const [gm, ann] = await Promise.all([launch('gm'), launch('ann')]);
  await ann.page.setViewportSize(TABLET);
  await addWizard(gm, { Player: 'Ann' });
  await gm.tap('Choose 4 spells');
  await chooseSpells(gm);
  await gm.tap('Done');
  await editCharacter(gm, 'Avon', 'XP', '8');
  await pasteParcel(ann, await copyParcel(gm, 'Ann'));
  await ann.tap('Make this Ann’s device');
  await expect(ann.page.getByRole('article')).toHaveCount(1);

  await openCharacter(ann, 'Avon');
  await levelUp(ann, /^Level Up/, [/^Charm Person/, /^INT/, /^Arcane Ward/]);
  await prepare(ann, 'Prepare Spells', 'Avon', [/^Charm Person/, /^Magic Missile/, /^Alarm/]);
  await pasteParcel(gm, await copyParcel(ann, 'Hand in'));
  for (const line of ['Arcane Ward (move taken)', 'Charm Person (prepared spell)'])
    await expect(gm.top).toContainText(line);
  await gm.tap('Accept');

  await expect.poll(() => storedCharacter(gm, 'Avon')).toMatchObject({ level: 2, xp: 0 });
  await openCharacter(gm, 'Avon');
  for (const spell of ['Charm Person', 'Magic Missile', 'Alarm'])
    await expect(gm.control(`Cast ${spell}`)).toBeEnabled();
  // Arcane Ward gives 2 armor while a spell is prepared.
  await expect(gm.box('Armor')).toHaveValue('2');
});
