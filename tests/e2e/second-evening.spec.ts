import {
  buy,
  cast,
  createCharacter,
  dealDamage,
  endFight,
  fightMonster,
  hackAndSlash,
  levelUp,
  makeCamp,
  openCharacter,
  prepare,
  takeDamage,
} from '../support/adventurers';
import { expect, test } from '../support/app';
import { editCharacter, storedCharacter } from '../support/share';
import { addWizard, chooseSpells } from '../support/spells';

test('a wizard, a cleric and a fighter shop, prepare, fight, cast, camp and level up', async ({ app }) => {
  test.setTimeout(90_000);
  const character = (name: string) => storedCharacter(app, name);
  const foesHp = async () => (await app.stored('foe')).map(({ hp }) => hp);

  await test.step('a villager graduates, and two characters are made', async () => {
    await addWizard(app);
    await app.tap('Choose 4 spells');
    await chooseSpells(app);
    await app.tap('Done');
    await createCharacter(app, 'Durga', [/^Cleric/, /^Dwarf/, /^Chainmail/, /^Mace/, /^Healing Potion/]);
    await createCharacter(app, 'Hawke', [/^Fighter/, /^Human/, /^Scale/, /^Shield/, /^22 coins/]);
    const [avon, durga, hawke] = await app.stored('character');
    expect(avon).toMatchObject({ level: 1, maxHp: 4 + avon.con, damage: 4 });
    expect(durga).toMatchObject({ level: 1, maxHp: 8 + durga.con, damage: 6 });
    expect(hawke).toMatchObject({ level: 1, con: 15, maxHp: 10 + 15, damage: 10, coins: 22 });
    await expect(app.box('Armor')).toHaveValue(String(2 + 1));
  });

  await test.step('they shop, in 2 taps an item', async () => {
    expect(await buy(app, 'Hawke', 'Dungeon gear', 'Dungeon Rations')).toBeLessThanOrEqual(2);
    expect((await character('Hawke')).coins).toBe(22 - 3);
    await editCharacter(app, 'Avon', 'XP', '8');
    await app.tap('Gear');
    await app.type('Coins', '12');
    expect(await buy(app, 'Avon', 'Armor', 'Leather')).toBeLessThanOrEqual(2);
    expect((await character('Avon')).coins).toBe(12 - 10);
    await openCharacter(app, 'Avon');
    await expect(app.box('Armor')).toHaveValue('1');
  });

  await test.step('the casters prepare two levels of spells each', async () => {
    await app.tap('Moves');
    await prepare(app, 'Prepare Spells', 'Avon', [/^Magic Missile/, /^Alarm/]);
    await openCharacter(app, 'Durga');
    await prepare(app, 'Commune', 'Durga', [/^Cure Light Wounds/, /^Bless/]);
    expect(await app.stored('prepared-spell')).toHaveLength(4);
  });

  await test.step('three monsters from the book join the fight, in 2 taps each', async () => {
    for (const name of ['Owlbear', 'Troll', 'Minotaur'])
      expect(await fightMonster(app, name)).toBeLessThanOrEqual(2);
    expect(await foesHp()).toEqual([12, 20, 16]);
  });

  await test.step('Magic Missile is cast in 3 taps, and forgotten on a 7–9', async () => {
    expect(await cast(app, 'Avon', 'Magic Missile', /^7–9/)).toBeLessThanOrEqual(3);
    await app.tap('Forget the spell');
    const missile = await dealDamage(app, 'Damage 2d4', 'Owlbear');
    await expect.poll(foesHp).toEqual([12 - (missile - 2), 20, 16]);
    await openCharacter(app, 'Avon');
    await expect(app.control('Cast Magic Missile')).toBeDisabled();
  });

  await test.step('the fighter trades blows through armor, and the cleric heals', async () => {
    await hackAndSlash(app, 'Hawke', /^7–9/);
    const blow = await dealDamage(app, 'Damage', 'Troll');
    const piercing = (await app.stored('item')).some(({ tags }) => tags.includes('2 piercing')) ? 2 : 0;
    await expect.poll(async () => (await foesHp())[1]).toBe(20 - (blow - Math.max(0, 1 - piercing)));

    const blows = [
      await takeDamage(app, 'Troll', '1d10+3', 'Hawke'),
      await takeDamage(app, 'Minotaur', '1d10+1', 'Hawke'),
    ];
    const wounded = 25 - (blows[0] - 3) - Math.max(0, blows[1] - 3);
    await expect.poll(async () => (await character('Hawke')).hp).toBe(wounded);

    expect(await cast(app, 'Durga', 'Cure Light Wounds', /^10\+/)).toBeLessThanOrEqual(3);
    await app.tap('Heal 1d8: Hawke');
    await expect(app.status).toContainText(/Hawke healed [1-8] HP/);
    const healed = Number((await app.savedStatus()).match(/healed (\d)/)[1]);
    expect((await character('Hawke')).hp).toBe(wounded + healed);
    await endFight(app);
  });

  await test.step('camp costs a ration each, and heals half of the maximum', async () => {
    await editCharacter(app, 'Durga', 'XP', '8');
    await editCharacter(app, 'Hawke', 'XP', '9');
    await app.type('HP', '5');
    await makeCamp(app);
    await expect(app.status).toContainText(`Ate 3 rations, ${3 * 5 - 3} left`);
    expect((await character('Hawke')).hp).toBe(5 + 13);
  });

  await test.step('level 2 costs 8 XP, and the wizard prepares three levels', async () => {
    await levelUp(app, 'Level Up Hawke', [/^CON/, /^Iron Hide/]);
    await levelUp(app, 'Level Up Durga', [/^WIS/, /^Serenity/]);
    await levelUp(app, 'Level Up Avon', [/^Charm Person/, /^INT/, /^Arcane Ward/]);
    expect(await app.stored('character')).toMatchObject([
      { level: 2, xp: 0 },
      { level: 2, xp: 0 },
      { level: 2, xp: 1, con: 16, maxHp: 10 + 16 },
    ]);
    await prepare(app, 'Prepare Spells', 'Avon', [/^Charm Person/]);

    await openCharacter(app, 'Hawke');
    await expect(app.box('Armor')).toHaveValue(String(2 + 1 + 1));
    await openCharacter(app, 'Avon');
    await expect(app.box('Armor')).toHaveValue(String(1 + 2));
    for (const spell of ['Magic Missile', 'Alarm', 'Charm Person'])
      await expect(app.control(`Cast ${spell}`)).toBeEnabled();
  });
});
