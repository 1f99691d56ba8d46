import { tour } from './tour';

tour('the odds chart', async (app, snap) => {
  await app.tap('Dice', app.page.getByRole('navigation'));
  for (const [name, text] of Object.entries({ move: '2d6+1', many: '100d6', exploding: '3d6!' })) {
    await app.page.getByRole('dialog').getByRole('textbox').first().fill(text);
    await app.tap(/^Roll( again)?$/);
    await snap(`odds-${name}`);
  }
});
