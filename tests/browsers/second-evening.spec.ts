import { expect, test } from './fixtures';

test('a wizard and a fighter shop, prepare, fight, cast, camp and level up with no server', async ({
  tab,
  site,
}) => {
  const character = async (name: string) => (await tab.stored('character')).find((one) => one.name === name);
  const openCharacter = async (name: string) => tab.open(`/party/${(await character(name)).id}`);
  const expectCharacter = (name: string, fields: object) =>
    expect.poll(() => character(name)).toMatchObject(fields);
  const expectFoes = (hp: number[]) =>
    expect.poll(async () => (await tab.stored('foe')).map((foe) => foe.hp)).toEqual(hp);
  async function rolledDamage() {
    await expect
      .poll(() => tab.texts('.status > [role=status]'))
      .toContainEqual(expect.stringMatching(/\d+ damage/));
    return Number(/(\d+) damage/.exec((await tab.texts('.status > [role=status]')).join())[1]);
  }

  await tab.start();
  await tab.shows('Ready offline');
  await site.stop();

  await test.step('a villager graduates, and a fighter is made', async () => {
    await tab.open('/party');
    await tab.tap(/^Type someone in/);
    await tab.type('Name', 'Avon');
    await tab.tap('Add');
    await expectCharacter('Avon', { level: 0 });
    await openCharacter('Avon');
    await tab.tapEach('Graduate', /^Wizard/, /^Good/, /^INT/);
    await tab.checkScreen('graduate');
    await tab.tapEach(
      /^Graduate/,
      /^Choose 4 spells/,
      /^Magic Missile/,
      /^Telepathy/,
      /^Alarm/,
      /^Bless/,
      'Done',
    );
    await tab.open('/new-character');
    await tab.tapEach(/^Fighter/, /^Human/);
    const heights = () => [...document.querySelectorAll('fieldset')].map((one) => one.offsetHeight);
    const before = await tab.run(heights);
    await tab.tapEach(/^Scale/, /^Shield/, /^22 coins/);
    expect(await tab.run(heights), 'A tap moves nothing').toEqual(before);
    expect(await tab.texts('[aria-pressed=true]')).toContainEqual(expect.stringMatching(/^Scale/));
    await tab.type('Name', 'Hawke');
    await tab.checkScreen('new-character');
    await tab.tap(/^Create/);
    await expectCharacter('Hawke', { level: 1, con: 15, maxHp: 10 + 15, coins: 22 });
  });

  await test.step('the fighter shops', async () => {
    await openCharacter('Hawke');
    await tab.type('XP', '9');
    await tab.checkScreen('character');
    await tab.tapEach('Gear', /^Go shopping/, /^Dungeon gear/, 'Buy Dungeon Rations');
    await expectCharacter('Hawke', { coins: 22 - 3, xp: 9 });
    await tab.checkScreen('shop');
  });

  await test.step('the wizard prepares', async () => {
    await openCharacter('Avon');
    await tab.tapEach('Moves', /^Prepare Spells/, /^Magic Missile/, /^Alarm/);
    await tab.shows('2 of 2 levels');
    await tab.checkScreen('prepare');
    await tab.tap(/^Prepare Spells/);
    await expect.poll(() => tab.stored('prepared-spell')).toHaveLength(2);
  });

  await test.step('two monsters from the book join the fight', async () => {
    for (const name of ['Owlbear', 'Troll']) {
      await tab.open('/party');
      await tab.tap('Search');
      await tab.type('Search for', name);
      await tab.tap(new RegExp(`^${name}`));
      await tab.checkScreen('monster');
      const underline = () =>
        [...document.querySelectorAll('dialog a.term')].map(
          (term) => getComputedStyle(term).textDecorationLine,
        );
      await expect.poll(() => tab.run(underline)).toContain('underline');
      await tab.tap(/^Fight ?just one/);
      await tab.has(`[aria-label="About ${name}"]`, 1);
    }
    await expectFoes([12, 20]);
  });

  await test.step('Magic Missile strikes through armor, and the troll strikes back', async () => {
    await openCharacter('Avon');
    await tab.tapEach('Cast Magic Missile', /^I rolled…/, /^7–9/, /^Forget the spell/);
    await tab.checkScreen('cast');
    await tab.tap(/^Damage 2d4/);
    const missile = await rolledDamage();
    await tab.tapEach(/^Apply it/, /^Hit Owlbear for/);
    await expectFoes([12 - (missile - 2), 20]);
    expect(await tab.stored('prepared-spell')).toContainEqual(expect.objectContaining({ lost: true }));

    await tab.open('/fight');
    await tab.checkScreen('fight');
    await tab.tap('Roll Troll’s damage, 1d10+3');
    const blow = await rolledDamage();
    await tab.tap(/^Hawke/);
    await expectCharacter('Hawke', { hp: 25 - (blow - 3) });
    await tab.open('/fight');
    await tab.tap('End the fight');
    await expectFoes([]);
  });

  await test.step('camp heals half of the maximum, and level 2 costs 8 XP', async () => {
    await openCharacter('Hawke');
    await tab.type('HP', '5');
    await tab.open('/camp');
    await tab.checkScreen('camp');
    await tab.tap(/^Eat and sleep/);
    await expectCharacter('Hawke', { hp: 5 + 13 });
    await tab.tapEach('Level Up Hawke', /^CON/, /^Iron Hide/);
    await tab.checkScreen('level-up');
    await tab.tap(/^Level Up/);
    await expectCharacter('Hawke', { level: 2, xp: 9 - 8, con: 16, maxHp: 10 + 16 });
    expect(await tab.problems()).toEqual([]);
  });
});
