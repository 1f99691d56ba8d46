import fc from 'fast-check';
import { expect, test } from 'vitest';
import { graduate } from '../../../src/characters/advancement/rules/graduate';
import {
  levelUp,
  luckMoveOnOffer,
  surviveLastBreath,
} from '../../../src/characters/advancement/rules/level-up';
import { endSession } from '../../../src/characters/advancement/rules/session';
import { characterMoves } from '../../../src/characters/compendium/rules/character-moves';
import { Banes, Boons } from '../../../src/characters/moves/records';
import { setLuckRule } from '../../../src/characters/moves/rules/luck';
import { changeBanes } from '../../../src/characters/moves/rules/tokens';
import { Character } from '../../../src/characters/party/records';
import { addCharacter } from '../../../src/characters/party/rules/roster';
import { setScore } from '../../../src/characters/party/rules/scores';
import { CLASSES } from '../../../src/content/dungeon-world/classes/classes';
import { classMoves } from '../../../src/content/dungeon-world/classes/moves';
import { ABILITIES } from '../../../src/engine';
import { edit } from '../../../src/engine/action';
import { scriptedChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';

const SCORES = { str: 12, dex: 10, con: 11, int: 10, wis: 10, cha: 18 };

function villager(fields = {}, game = new MemoryStore()) {
  const { id } = game.act(addCharacter, { name: 'Olo', player: '', occupation: '', ...SCORES });
  const set = (patch) => game.act(edit(Character, id, patch, ''), undefined);
  set({ xp: 5, ...fields });
  const become = (name, more = {}) => {
    const playbook = CLASSES.find((one) => one.id === name);
    return game.act(graduate, {
      id,
      playbook,
      alignment: Object.keys(playbook.alignments)[0],
      raise: 'dex',
      ...more,
    });
  };
  return { game, id, set, become, now: () => game.get(Character, id) };
}

test.each([
  ['bard', 17, 9, 6],
  ['cleric', 19, 10, 6],
  ['druid', 17, 6, 6],
  ['fighter', 21, 12, 10],
  ['paladin', 21, 12, 10],
  ['ranger', 19, 11, 8],
  ['thief', 17, 9, 8],
  ['wizard', 15, 7, 4],
])('a %s with Constitution 11 has %i HP, Load %i and a d%i', (name, maxHp, load, damage) => {
  const { become, now } = villager({ xp: 7, bond: 'Kept' });
  become(name);
  expect(now()).toMatchObject({ level: 1, xp: 2, hp: maxHp, maxHp, load, damage, dex: 11, bond: 'Kept' });
});

test('each class has a move for just the races that it suits', () => {
  for (const { id, races } of CLASSES) {
    const having = ['human', 'dwarf', 'elf', 'halfling'].filter(
      (race) => classMoves(id, [race]).length > classMoves(id, []).length,
    );
    expect(having).toEqual(races);
  }
});

test.each([
  ['con', { maxHp: 22, load: 12 }],
  ['str', { maxHp: 21, load: 13 }],
])('graduation counts a raised %s, and gives back 1 Luck', (raise, figures) => {
  const { become, now } = villager({ luc: 10, luckSpent: 3 });
  become('fighter', { raise });
  expect(now()).toMatchObject({ ...figures, luc: 10, luckSpent: 2, calling: 'Fighter' });
});

test('graduation takes 5 XP unless waived, a living villager, an alignment and a score below 18', () => {
  const { become, now } = villager({ xp: 4 });
  expect(() => become('bard')).toThrow('needs 5 XP, and has 4');
  expect(() => become('bard', { waive: true, raise: 'cha' })).toThrow('cannot pass 18');
  expect(() => become('bard', { waive: true, raise: undefined })).toThrow('Pick a score');
  expect(() => become('bard', { waive: true, alignment: 'Evil' })).toThrow('Pick an alignment');
  become('bard', { waive: true });
  expect(now()).toMatchObject({ level: 1, xp: 0 });
  expect(() => become('thief')).toThrow('already');
  expect(() => villager({ death: '' }).become('bard')).toThrow('is dead');
});

test('a level costs the present one + 7, and Constitution adds HP', () => {
  const { game, id, become, now } = villager({ xp: 21 });
  become('fighter');
  game.act(levelUp, { id, raise: 'con' });
  expect(now()).toMatchObject({ level: 2, xp: 8, hp: 22, maxHp: 22 });
  expect(() => game.act(levelUp, { id, raise: 'con' })).toThrow('needs 9 XP');
});

test('a graduate’s printed sheet names their class moves, their race’s and their further ones', () => {
  const { game, id, become, now } = villager();
  become('fighter');
  game.act(levelUp, { id, raise: 'con', move: 'Merciless', waive: true });
  expect(
    characterMoves(game, now().id)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['Armored', 'Bend Bars, Lift Gates', 'Human Fighter', 'Merciless', 'Signature Weapon']);
});

test('a thief recovers 1 Luck, then 1d4, then 2d4, never past the score', () => {
  const { game, id, set, become, now } = villager({ xp: 200, luc: 15, luckSpent: 12 });
  const rise = (move, faces) => {
    game.act(levelUp, { id, raise: 'wis', move }, scriptedChance(faces));
    return now().luckSpent;
  };
  become('thief');
  expect(rise('', [])).toBe(10);
  expect(luckMoveOnOffer(game, now())).toBeUndefined();
  game.act(setLuckRule, true);
  expect(luckMoveOnOffer(game, now())?.name).toBe('Lucky Fella');
  expect(rise('Lucky Fella', [3])).toBe(7);
  expect(luckMoveOnOffer(game, now())).toBeUndefined();
  set({ level: 5 });
  expect(luckMoveOnOffer(game, now())?.name).toBe('Lucky Devil');
  expect(rise('Lucky Devil', [1, 4])).toBe(2);
  expect(rise('', [4, 4])).toBe(0);
  set({ level: 10 });
  expect(() => rise('', [])).toThrow('the highest');
});

test('a fighter’s HP and Load follow any run of edited scores', () => {
  const edits = fc.array(
    fc.record({ ability: fc.constantFrom(...ABILITIES), score: fc.integer({ min: 1, max: 18 }) }),
  );
  const loads = [9, 9, 9, 10, 10, 11, 11, 11, 12, 12, 12, 12, 13, 13, 13, 14, 14, 15];
  fc.assert(
    fc.property(edits, (all) => {
      const { game, id, become, now } = villager();
      become('fighter');
      for (const one of all) game.act(setScore, { id, ...one });
      expect(now()).toMatchObject({ maxHp: 10 + now().con, load: loads[now().str - 1] });
    }),
    { seed: 4, numRuns: 40 },
  );
});

test('only the dying come back, with 1 HP', () => {
  const { game, id, set, become, now } = villager();
  become('bard');
  expect(() => game.act(surviveLastBreath, id)).toThrow('not dying');
  set({ hp: 0 });
  game.act(surviveLastBreath, id);
  expect(now().hp).toBe(1);
});

test('End of Session: four questions for a villager, three and alignment with a class, none for the dead', () => {
  const olo = villager({ xp: 0, bond: 'Old' });
  const { game } = olo;
  const hero = villager({ bond: 'Kept' }, game);
  const plain = villager({}, game);
  const dead = villager({ xp: 0, death: '' }, game);
  hero.become('bard');
  plain.become('bard');
  game.act(changeBanes, 2);
  game.act((draft) => ({ text: draft.add(Boons, { player: '', tokens: 2, staked: 0 }).id }), undefined);
  game.act(endSession, {
    party: olo.now().party,
    yes: ['learned', 'overcame', 'looted', 'witnessed'],
    bonds: { [olo.id]: 'New', [dead.id]: 'No' },
    aligned: [olo.id, hero.id],
  });
  expect([olo, hero, plain, dead].map(({ now }) => [now().xp, now().bond])).toEqual([
    [5, 'New'],
    [4, 'Kept'],
    [3, ''],
    [0, ''],
  ]);
  expect(game.all(Boons)).toEqual([]);
  expect(game.one(Banes).tokens).toBe(2);
});
