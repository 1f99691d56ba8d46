import { tour } from './tour';

tour('the funnel starters', async (app, snap) => {
  const tab = async (name: string) => {
    if (await app.control(name).isVisible()) await app.tap(name);
    await snap(`funnel-${name.toLowerCase()}`);
  };
  await app.open('/funnel/checklist');
  await snap('funnel-checklist');
  await app.tap('Back');
  await app.control(/^Write your own/).waitFor();
  await snap('funnel-starters');
  await app.tap(/^Servants of/);
  await snap('funnel-cinder-queen');
  await app.close();
  await app.tap('Copy The Hand of St. Ignys');
  await app.box('Title').waitFor();
  await snap('funnel-editor');
  await app.tap('Reach the Next Stage');
  await snap('funnel-editor-move');
  await app.close();
  await app.tap('Back');
  await app.tap('Start Escape from the Plague Pits');
  await app.page.getByText('Read aloud').waitFor();
  for (const name of ['Intro', 'Ask', 'Foes', 'Notes', 'Scene']) await tab(name);
  await app.tap('Roll 2d4 doorways');
  await app.tap('Common areas');
  await snap('funnel-rolled');
});
