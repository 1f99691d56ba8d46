import { expect, test } from '../support/app';

test('four players take sixteen villagers through a funnel, offline', { tag: '@slow' }, async ({
  app,
  site,
}) => {
  const main = app.page.getByRole('main');
  const counting = async (most: number, ...names: (string | RegExp)[]) => {
    app.taps = 0;
    for (const name of names) await app.tap(app.control(name).first());
    expect(app.taps).toBeLessThanOrEqual(most);
  };
  await app.readyOffline();
  await site.stop();

  await app.tap('Muster');
  await app.tap(/^Villagers each: more/);
  await counting(1, 'Muster');
  await expect(app.page.getByRole('article')).toHaveCount(16);
  const villagers = await app.stored('character');
  expect(new Set(villagers.map(({ player }) => player)).size).toBe(4);
  const [hero, doomed] = villagers;

  await app.tap('Table');
  await app.tap('Funnel', main);
  await app.tap('Start The Dog-Men Cometh');
  await app.tap('Foes');
  await app.tap('Fight Dog-Man');
  for (let blow = 0; blow < 3; blow++) await app.tap('Wound Dog-Man 1');
  expect((await app.stored('foe')).map(({ hp }) => hp)).toEqual([0, 3, 3, 3]);

  // The tab resumes on the muster, and a second tap goes to its top.
  await app.tap('Party');
  await app.tap('Party');
  await counting(1, new RegExp(`^Roll STR .* for ${hero.name}$`));
  await app.tap('Real dice…');
  await app.tap('7–9');
  await expect(app.page.getByRole('region', { name: 'Result' })).toContainText('Hack and Slash');
  await app.tap(new RegExp(`^Roll STR .* for ${hero.name}$`));
  await app.tap('Real dice…');
  await app.tap('6−');
  await app.tap('Mark XP');

  for (let hp = Number(doomed.maxHp); hp > 0; hp--)
    await counting(1, new RegExp(`^Wound ${doomed.name}, ${hp} of`));
  await expect(app.status).toHaveText(`${doomed.name} died`);
  await counting(2, `Loot ${doomed.name}`, new RegExp(`^${hero.name}`));
  expect((await app.stored('item')).filter(({ owner }) => owner === doomed.id)).toEqual([]);

  const download = app.page.waitForEvent('download');
  await counting(6, 'More', /^End of Session/, 'Yes to all', /^End the session/, 'Back up now');
  await download;
  expect((await app.stored('character')).map(({ xp }) => xp)).toEqual([5, 0, ...Array(14).fill(4)]);

  await counting(
    6,
    `${hero.name} can graduate`,
    /^Fighter/,
    /^Good/,
    /^(WIS|CHA) (\d|1[0-7])\b/,
    /^Graduate/,
  );
  await app.reload();
  expect((await app.stored('character'))[0]).toMatchObject({
    level: 1,
    xp: 0,
    damage: 10,
    maxHp: 10 + Number(hero.con),
  });
  await expect(app.page.getByRole('article', { name: String(hero.name), exact: true })).toContainText(
    'Fighter 1',
  );
});
