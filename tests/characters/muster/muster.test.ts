import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { setLuckRule } from '../../../src/characters/moves/rules/luck';
import { MusterPlan, VillagerOrigin } from '../../../src/characters/muster/records';
import { dismissVillager, muster, rerollVillager } from '../../../src/characters/muster/rules/muster';
import { unusedName } from '../../../src/characters/muster/rules/names';
import {
  namePlayer,
  plannedMuster,
  setPlayers,
  suggestedEach,
  villagersOf,
} from '../../../src/characters/muster/rules/plan';
import { renameCharacter } from '../../../src/characters/muster/rules/rename';
import { nameInBond, reviseVillager } from '../../../src/characters/muster/rules/revise';
import { Character, Item } from '../../../src/characters/party/records';
import { killCharacter } from '../../../src/characters/party/rules/death';
import { gearText } from '../../../src/characters/party/rules/gear';
import { OCCUPATION } from '../../../src/content/funnel-world/villagers/occupations';
import { edit } from '../../../src/engine/action';
import { scriptedChance, seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';

// STR 13, DEX 3, CON 13, INT 9, WIS 18, CHA 6.
const SCORES = [6, 6, 1, 1, 1, 1, 4, 4, 5, 3, 3, 3, 6, 6, 6, 2, 2, 2];
const HILDA = [...SCORES, 48, 3, 4, 71, 26, 94];
// The first name rolled is Hilda again, then Acca.
const ACCA = [...SCORES, 83, 6, 71, 1, 1, 1];

function village() {
  const game = new MemoryStore();
  game.act(
    muster,
    { players: ['Ann', 'Ben'], each: 1 },
    scriptedChance([...HILDA, ...ACCA, 4, 5, 2, 18, 3, 4]),
  );
  const [hilda, acca] = game.all(Character).map(({ id }) => id);
  const get = (id = hilda) => game.get(Character, id);
  const gear = (id = hilda) => game.where(Item, 'owner', id).map(gearText);
  const change = (field, revision, faces = [], path = []) =>
    game.act(reviseVillager, { id: hilda, field, path, revision }, scriptedChance(faces));
  return { game, hilda, acca, get, gear, change };
}
const pick = (total) => ({ how: 'pick', total });
const type = (text) => ({ how: 'type', text });
const again = { how: 'roll' };

describe('a muster', () => {
  test('follows the book’s steps', () => {
    const { get, gear, acca } = village();
    expect(get()).toMatchObject({
      player: 'Ann',
      name: 'Hilda',
      occupation: 'Goatherd',
      race: 'human',
      gender: 'Female',
      looks: 'Freckled',
      personality: 'Stubborn',
      bond: 'Acca owes me 2 coins.',
    });
    expect(get()).toMatchObject({
      str: 13,
      dex: 3,
      con: 13,
      int: 9,
      wis: 18,
      cha: 6,
      hp: 4,
      maxHp: 4,
      load: 5,
      damage: 4,
    });
    expect(get().luc).toBeUndefined();
    expect(gear()).toEqual(['Crook (reach, awkward, 1 wt)', '3 goats (0 wt)']);
    expect(get(acca)).toMatchObject({ name: 'Acca', bond: 'I will learn Hilda’s secret about me.' });
    expect(gear(acca)).toEqual([]);
  });

  test('has 81 occupations, 88 in 100 of them human', () => {
    const human = OCCUPATION.rows.filter(({ effect }) => effect.race === 'human');
    expect(OCCUPATION.rows).toHaveLength(81);
    expect(human.reduce((all, { min, max }) => all + max - min + 1, 0)).toBe(88);
  });

  test('gives unique names and finished bonds that name another villager', () => {
    const check = (seed, each) => {
      const game = new MemoryStore(seededChance(seed));
      game.act(muster, { players: ['Ann', 'Ben'], each });
      const all = game.all(Character);
      expect(new Set(all.map(({ name }) => name)).size).toBe(2 * each);
      for (const { id, bond } of all) {
        expect(bond).not.toMatch(/[[{]|fellow|\dd\d/);
        expect(all.some((other) => other.id !== id && bond.includes(other.name))).toBe(true);
      }
    };
    fc.assert(fc.property(fc.string(), fc.integer({ min: 1, max: 12 }), check), { seed: 1, numRuns: 40 });
    check('more villagers than names', 150);
  });

  test('numbers a name that is taken', () => {
    expect(unusedName('Olo', new Set(['Olo', 'Olo the 2nd']))).toBe('Olo the 3rd');
  });

  test('leaves a lone villager’s bond open until another comes', () => {
    const game = new MemoryStore();
    game.act(muster, { players: ['Ann'], each: 1 }, scriptedChance([...HILDA, 4, 3]));
    expect(game.all(Character)[0].bond).toBe('A fellow villager owes me a kiss.');
    game.act(muster, { players: ['Ben'], each: 1 }, scriptedChance([...ACCA, 1, 1]));
    expect(game.all(Character)[0].bond).toBe('Acca owes me a kiss.');
    expect(villagersOf(game).map(({ character }) => character.name)).toEqual(['Acca', 'Hilda']);
  });

  test.each([0, 1.5, 1001, Number.NaN])('refuses %d villagers', (each) => {
    expect(() => new MemoryStore().act(muster, { players: [''], each })).toThrow('from 1 to 1,000');
  });
});

describe('changing a line', () => {
  test.each([
    [11, [4, 4], ['Trowel (close, awkward, 1 wt)', 'Hod (1 wt)', '8 bricks (8 wt)']],
    [24, [2], ['Pitchfork (close, reach, 1 wt)', 'Bushel of potatoes (4 rations, 2 wt)']],
    [72, [4, 3], ['Knife (hand, 0 wt)', 'Rucksack (worn, 0 wt)', '3 healing potions (heal 1d8, 0 wt)']],
    [90, [2, 4], ['Knife (hand, 0 wt)', '4 rabbit traps (2 wt)']],
    [60, [2], ['Shortbow (near, far, 1 wt)', 'Arrows (2 ammo, 1 wt)']],
  ])('occupation %i brings its own gear', (total, faces, expected) => {
    const { change, gear } = village();
    change('occupation', pick(total), faces);
    expect(gear()).toEqual(expected);
  });

  test('coins and a cantrip come and go with the occupation', () => {
    const { game, hilda, change, get } = village();
    game.act(edit(Character, hilda, { coins: 10, sharedNotes: 'Owes rent' }, ''), undefined);
    change('occupation', pick(16), [3, 4]);
    expect(get().coins).toBe(17);
    change('occupation', pick(57), [4]);
    expect(get()).toMatchObject({ coins: 10, sharedNotes: 'Owes rent\nCantrip: Unseen Servant' });
    change('occupation', pick(83));
    expect(get().sharedNotes).toBe('Owes rent');
  });

  test('an inner die changes its own item alone, and takes only a number', () => {
    const { change, gear } = village();
    change('occupation', type('7 goats'), [], [0]);
    expect(gear()).toEqual(['Crook (reach, awkward, 1 wt)', '7 goats (0 wt)']);
    change('occupation', again, [1], [0]);
    expect(gear()[1]).toBe('Goat (0 wt)');
    expect(() => change('occupation', type('1d4'), [], [0])).toThrow('Goats must be a whole number');
  });

  test('gear that was handed on is not taken back', () => {
    const { game, acca, change, gear } = village();
    game.act(edit(Item, game.all(Item)[0].id, { owner: acca }, ''), undefined);
    change('occupation', pick(83));
    expect([gear(), gear(acca)]).toEqual([[], ['Crook (reach, awkward, 1 wt)']]);
  });

  test('HP and Load follow the scores, and wounds stay', () => {
    const { game, hilda, change, get } = village();
    game.act(edit(Character, hilda, { hp: 3 }, ''), undefined);
    change('con', type('17'));
    change('str', again, [1, 1, 1]);
    expect(get()).toMatchObject({ con: 17, maxHp: 5, hp: 4, str: 3, load: 1 });
    expect(() => change('dex', type('19'))).toThrow('Dexterity must be a whole number from 1 to 18.');
  });

  test('race and gender change the name, and bonds follow; a typed name stays', () => {
    const { change, get, acca } = village();
    change('occupation', pick(52), [8]);
    expect(get()).toMatchObject({ race: 'halfling', name: 'Ruby' });
    change('gender', pick(1), [8]);
    expect(get(acca).bond).toBe('I will learn Olo’s secret about me.');
    change('name', type('Mr $& (Big)'));
    change('gender', pick(4));
    change('name', type('Bo'));
    expect(get(acca).bond).toBe('I will learn Bo’s secret about me.');
    expect(() => change('name', type('Acca'))).toThrow('already called Acca');
  });

  test('a bond can name someone else, and finds another when they are dismissed', () => {
    const { game, hilda, acca, change, get } = village();
    change('bond', pick(20), [4]);
    expect(() =>
      game.act(reviseVillager, { id: hilda, field: 'bond', path: [0], revision: pick(1) }),
    ).toThrow('third villager');
    const [who] = game.act(muster, { players: ['Cy'], each: 1 }).villagers;
    game.act(nameInBond, { id: hilda, blank: 0, who });
    change('bond', pick(3), [], [0]);
    expect(get().bond).toBe(`I will soothe ${get(who).name}’s concerns about coin.`);
    game.act(dismissVillager, who);
    expect(get().bond).toBe('I will soothe Acca’s concerns about coin.');
    expect(game.all(VillagerOrigin)).toHaveLength(2);
    expect(game.where(Item, 'owner', who)).toEqual([]);
    change('bond', type('Acca is my sister.'));
    game.act(dismissVillager, acca);
    expect(get().bond).toBe('Acca is my sister.');
  });

  test('the dead are not rolled afresh', () => {
    const { game, hilda } = village();
    game.act(killCharacter, { id: hilda });
    expect(() => game.act(rerollVillager, hilda)).toThrow('Hilda is dead.');
  });

  test('a villager rolled afresh keeps their place', () => {
    const { game, hilda, acca, get, gear } = village();
    game.act(rerollVillager, hilda, scriptedChance([...SCORES, 89, 1, 9, 1, 1, 8, 1]));
    expect(get()).toMatchObject({ name: 'Alfred', player: 'Ann', bond: 'I saved Acca from drowning.' });
    expect(gear()).toEqual(['Tinker’s tools (0 wt)']);
    expect(get(acca).bond).toContain('Alfred');
  });
});

describe('the plan', () => {
  test('suggests 12 villagers a table, from 1 to 6 each', () => {
    expect([1, 2, 3, 4, 5, 8, 13].map(suggestedEach)).toEqual([6, 6, 4, 3, 2, 1, 1]);
  });

  test('names players, on their villagers too', () => {
    const game = new MemoryStore();
    game.act(setPlayers, 2);
    game.act(muster, plannedMuster(game.one(MusterPlan)));
    game.act(namePlayer, { seat: 1, name: 'Ben' });
    expect(plannedMuster(game.one(MusterPlan))).toEqual({ players: ['Player 1', 'Ben'], each: 6 });
    expect(game.where(Character, 'player', 'Ben')).toHaveLength(6);
    expect(() => game.act(namePlayer, { seat: 0, name: 'Ben' })).toThrow('already called Ben');
  });

  test('Luck is rolled for those who lack it', () => {
    const { game } = village();
    game.act(setLuckRule, true, scriptedChance([1, 2, 3, 4, 5, 6]));
    game.act(
      muster,
      { players: ['Cy'], each: 1 },
      scriptedChance([...SCORES, 6, 6, 5], seededChance('rest')),
    );
    expect(game.all(Character).map(({ luc }) => luc)).toEqual([6, 15, 17]);
  });
});

test('bonds follow the person, when two villagers share a name for a while', () => {
  const { game, hilda, acca, get } = village();
  const before = [get().bond, get(acca).bond];
  game.act(renameCharacter, { id: hilda, name: 'Acca' });
  game.act(renameCharacter, { id: hilda, name: 'Bo' });
  expect([get().bond, get(acca).bond]).toEqual([before[0], 'I will learn Bo’s secret about me.']);

  game.act(edit(Character, hilda, { bond: 'Acca is kin.' }, ''), undefined);
  for (const name of ['Acca', 'Cy']) game.act(renameCharacter, { id: hilda, name });
  expect(get().bond).toBe('Acca is kin.');
});

test('a graduate cannot be rolled afresh', () => {
  const { game, hilda } = village();
  game.act(edit(Character, hilda, { level: 1 }, ''), undefined);
  expect(() => game.act(rerollVillager, hilda)).toThrow('has graduated');
});
