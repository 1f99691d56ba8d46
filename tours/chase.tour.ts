import { expect } from '../tests/support/app';
import { addCharacter } from '../tests/support/party';
import { tour } from './tour';

tour('chase', async (app, snap) => {
  const add = async (...names: string[]) => {
    for (const name of names) {
      await app.box('Runner’s name').fill(name);
      await app.box('Runner’s name').press('Enter');
    }
  };
  await app.open('/party');
  await addCharacter(app, 'Grimbold', { Dexterity: '7' });
  await addCharacter(app, 'Hilda', { Dexterity: '10' });
  await app.open('/chase');
  await app.control('Whole party').waitFor();
  await snap('chase-empty');
  await app.tap('Whole party');
  await add('Gorewolves');
  await app.type('Gorewolves’s Speed', '14');
  await snap('chase-setup');
  await app.tap('Stages and finish');
  await app.type('Stage 1’s complication', 'A rope bridge, slick with spray');
  await app.tap('Add a stage');
  await app.tap(/^A catch takes a test/);
  await snap('chase-stages');
  await app.close();
  await app.tap('Start');
  await app.tap('Hazard');
  await app.tap('Pass');
  await expect(app.control('Run to 3')).toBeVisible();
  await snap('chase');
  await app.tap('Attack');
  await snap('chase-maneuver');
  await app.close();
  await app.tap(/^Hilda, quarry/);
  await snap('chase-runner');
  await app.close();
  await app.tap('Whole round');
  await app.tap('Whole round');
  await snap('chase-catch');
  await app.tap('Caught');
  await app.tap('More');
  await app.tap('Someone joins');
  await app.box('Runner’s name').fill('The watch');
  await app.tap('Add');
  await snap('chase-join');
  await app.tap('Join');
  await app.tap(/^Hilda, quarry/);
  await app.tap('Drop out');
  await snap('chase-over');
  await app.tap('Run it again');
  await add(
    ...'Olo Sibley Wat Edda Tam Piers Maud Hob Agnes Col Ibb'.split(' '),
    'The Margrave’s very own huntsman',
  );
  await app.type('Target', '30');
  await app.tap('Start');
  await app.tap('Hazard');
  await app.tap('Pass');
  for (let turn = 0; turn < 3; turn++) await app.tap(/^(Run to|Stay at)/);
  await snap('chase-crowd');
  await app.tap('More');
  await snap('chase-menu');
  await app.tap('Target and stages');
  await app.type('Stage 1’s target', '12');
  await app.close();
  await app.page.setViewportSize({ width: 320, height: 640 });
  await snap('chase-narrow');
});
