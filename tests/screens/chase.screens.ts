import { expect } from '../support/app';
import { tour } from '../support/tour';

tour('chase', async (app, snap) => {
  const add = async (...names: string[]) => {
    for (const name of names) {
      await app.box('Runner’s name').fill(name);
      await app.box('Runner’s name').press('Enter');
    }
  };
  await app.open('/chase');
  await snap('chase-empty');
  await add('Grimbold', 'Gorewolves', 'Hilda');
  await app.tap(/^Hilda: pursuer/);
  await app.type('Grimbold’s Speed', '7');
  await app.type('Gorewolves’s Speed', '14');
  await snap('chase-setup');
  await app.tap('Start');
  await app.tap('Hazard');
  await app.tap('Pass');
  await expect(app.control('Run to 3')).toBeVisible();
  await snap('chase');
  await app.tap('Attack');
  await snap('chase-manoeuvre');
  await app.close();
  await app.tap('Adjust');
  await snap('chase-runner');
  await app.close();
  await app.tap('More');
  await app.tap('Call it off');
  await snap('chase-over');
  await app.tap('Run it again');
  await add(
    ...'Olo Sibley Wat Edda Tam Piers Maud Hob Agnes Col Ibb Noll'.split(' '),
    'The Margrave’s very own huntsman',
  );
  await app.type('Target', '30');
  await app.tap('Start');
  await app.tap('Hazard');
  await app.tap('Pass');
  for (let turn = 0; turn < 3; turn++) await app.tap(/^Run to/);
  await snap('chase-crowd');
});
