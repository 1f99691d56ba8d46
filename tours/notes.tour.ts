import { writeNote } from '../tests/support/backup';
import { tour } from './tour';

tour('notes that link', async (app, snap) => {
  await writeNote(
    app,
    '# The mill\nAn @[Owlbear](monster:Owlbear) nests **under the wheel**.\n- The floor gives way: 1d6+1 damage\n- 2d4 sacks of flour',
  );
  await app.control('Owlbear').waitFor();
  await app.box('New note').fill('Tracks of a @gob');
  await app.page.getByRole('option').first().waitFor();
  await snap('note-links');
  await app.box('New note').press('Escape');
  await app.page.getByRole('button', { name: /^Open note/ }).tap({ position: { x: 10, y: 10 } });
  await app.box('Note').waitFor();
  await snap('note-drawn');
  await app.open('/settings?vault=1');
  await app.control('Export the zip').waitFor();
  await snap('vault');
});
