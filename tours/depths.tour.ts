import { addCharacter } from '../tests/support/party';
import { tour } from './tour';

tour('plumbing the depths', async (app, snap) => {
  const peek = async (control: string | RegExp, name: string) => {
    await app.tap(app.control(control).first());
    await snap(`depths-${name}`);
    await app.close();
  };
  await app.open('/party');
  await addCharacter(app, 'Grimbold', {});
  await app.open('/dungeons');
  await app.tap('Plumb the Depths');
  await app.control('See What They Find').waitFor();
  await snap('depths-new');
  await peek('Change the name or foundation', 'foundation');
  await peek(/^Rumors/, 'rumours');
  for (let found = 0; found < 7; found++) await app.tap('See What They Find');
  await snap('depths-exploring');
  await peek('Change this area', 'area');
  await peek(/: \d of \d$/, 'theme');
  await peek(/^Areas/, 'lists');
  await peek(/^Marching order/, 'marching');
  await app.tap('More');
  await app.tap('Print or export');
  await app.control('PNG').waitFor();
  await snap('depths-print');
  await app.tap('Back');
  await app.control('See What They Find').waitFor();
  await app.tap('More');
  await app.tap('Show players');
  await app.control('Leave').waitFor();
  await snap('depths-players');
});
