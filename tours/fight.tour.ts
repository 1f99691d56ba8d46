import { addFoe } from '../tests/support/fight';
import { tour } from './tour';

tour('a fight, and printing', async (app, snap) => {
  await app.open('/muster');
  await app.page.getByRole('button', { name: /^Muster/ }).tap();
  await app.open('/fight');
  await app.control('Type in a foe').waitFor();
  await snap('fight-empty');
  await app.tap('Type in a foe');
  await snap('fight-new');
  await app.close();
  await addFoe(app, 'Dog-Man', { Attack: 'Fangs', 'How many': '5' });
  await addFoe(app, 'Dog-Man Chieftain', {
    Attack: 'Jagged spear',
    Damage: '1d8+1',
    'Max HP': '10',
    Armor: '1',
  });
  await app.tap('Wound Dog-Man 2');
  await app.type('Damage to apply', '3');
  await app.tap('Hit Dog-Man 1 for 3');
  await snap('fight');
  await app.tap('About Dog-Man Chieftain');
  await snap('fight-foe');
  await app.close();
  // On a tablet the party is in its own pane.
  await app.tap(app.page.getByRole('button', { name: /^Move for/ }).first());
  await snap('fight-member');
  await app.tap(/^Hack and Slash STR/);
  await snap('fight-roll');
  await app.tap(/^Roll Dog-Man’s/);
  await snap('fight-blow');
  await app.open('/');
  await app.control('End of Session').waitFor();
  await snap('fight-home');

  await app.open('/print');
  await app.control('Blank sheets').waitFor();
  await snap('print');
  await app.page.pdf({ path: 'screens/villagers-a4.pdf', format: 'A4' });
  await app.tap('Blank sheets');
  await snap('print-blank');
  await app.page.pdf({ path: 'screens/blank-letter.pdf', format: 'Letter' });
});
