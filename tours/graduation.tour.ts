import { tour } from './tour';

tour('the end of a session, a class and a level', async (app, snap) => {
  await app.open('/muster');
  await app.tap('Muster');
  await app.tap('To the party');
  const [{ id, name }] = await app.stored('character');
  for (const step of ['More', /^End of Session/, 'Yes to all', new RegExp(`^${name}’s bond`)])
    await app.tap(step);
  await snap('session');
  await app.tap(/^End the session/);
  await app.control('Back up now').waitFor();
  await snap('session-backup');
  await app.close();
  await snap('session-party');
  await app.tap(`${name} can graduate`);
  await app.control(/^Fighter/).waitFor();
  await snap('graduation-class');
  for (const step of [/^Fighter/, /^Good/, /^CON/]) await app.tap(step);
  await snap('graduation');
  await app.tap(/^Graduate/);
  await app.open(`/party/${id}`);
  await snap('graduate');
  await app.tap('Level Up');
  await app.tap(/^STR/);
  await snap('level-up');
  await app.tap(/^Level Up.*waives/);
  await app.type('HP', '0');
  await snap('last-breath');
  await app.open('/print');
  await snap('print-graduate');
});
