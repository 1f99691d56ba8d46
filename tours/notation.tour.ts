import { addCharacter } from '../tests/support/party';
import { tour } from './tour';

tour('dice notation', async (app, snap) => {
  await app.open('/party');
  await addCharacter(app, 'Olo');
  await app.open('/dice');
  const box = app.page.getByRole('textbox', { name: 'Roll' });
  await box.fill('4d6r1!>=5dl1>=4 + 2dF + d66 omens');
  await box.press('Enter');
  await app.page
    .getByRole('img', { name: /dropped/ })
    .first()
    .waitFor();
  await box.fill('2d6kx3 damage');
  await app.page.getByRole('alert').getByText('Expected h, l or a number').waitFor();
  await app.page.waitForTimeout(300);
  await snap('notation');
  await box.fill('2d6+STR');
  await app.tap('Roll');
  await app.control(/^Olo/).waitFor();
  await snap('notation-whose');
});
