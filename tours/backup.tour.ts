import { downloadFile, pasteBackup, startCampaign, writeNote } from '../tests/support/backup';
import { tour } from './tour';

tour('the journal and settings', async (app, snap) => {
  await startCampaign(app, 'The Sunken Keep');
  await app.open('/journal');
  await app.box('New note').waitFor();
  await snap('journal-empty');
  await writeNote(app, 'The miller knows who opened the crypt.\nHe wants his goat back first.');
  await app.open('/settings');
  const { text } = await downloadFile(app, 'Back up now');
  await writeNote(app, 'A false start');
  await app.undo();
  await writeNote(app, 'Hilda owes the ferryman 12 coins.');
  await snap('journal');
  await app.tap(/The miller/);
  await snap('journal-note');
  await app.close();

  await app.open('/settings');
  await app.control('Erase New campaign').waitFor();
  await snap('settings');
  for (const [control, name] of [
    ['Start a new campaign', 'new'],
    ['Rename The Sunken Keep', 'rename'],
    ['Erase The Sunken Keep', 'erase'],
    [/^How to install/, 'install'],
  ]) {
    await app.tap(control);
    await snap(`settings-${name}`);
    await app.close();
  }
  await app.tap('Restore');
  await pasteBackup(app, text.slice(0, 200));
  await snap('settings-restore');
  await pasteBackup(app, text);
  await app.control('Restore 2 campaigns').waitFor();
  await snap('settings-preview');
  await app.close();
  await app.tap(/^Credits/);
  await app.page.getByText('Author unknown').waitFor();
  await snap('credits');
});
