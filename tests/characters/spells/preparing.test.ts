import { expect, test } from 'vitest';
import { Character } from '../../../src/characters/party/records';
import { castersOf } from '../../../src/characters/spells/rules/casters';
import { chooseSpell, owedChoices, unchooseSpell } from '../../../src/characters/spells/rules/choices';
import { printedSpells } from '../../../src/characters/spells/rules/printed';
import { SPELLS } from '../../../src/content/dungeon-world/spells/spells';
import { edit } from '../../../src/engine/action';
import { pickOne, seededChance } from '../../../src/engine/chance';
import { testCaster } from './test-caster';

const SPELLBOOK = 'dw/wizard-spellbook';

test('the lists are the book’s', () => {
  const count = (of, fits) => SPELLS.filter((spell) => spell.class === of && fits(spell)).length;
  const byLevel = (of) => [0, 1, 3, 5, 7, 9].map((level) => count(of, (spell) => spell.level === level));
  expect(byLevel('wizard')).toEqual([3, 7, 6, 4, 5, 5]);
  expect(byLevel('cleric')).toEqual([3, 7, 5, 7, 6, 5]);
  expect(new Set(SPELLS.map(({ id }) => id)).size).toBe(63);
  expect(['wizard', 'cleric'].map((of) => count(of, ({ ongoing }) => ongoing))).toEqual([12, 10]);
  expect(['wizard', 'cleric'].map((of) => count(of, ({ casting }) => casting === 'penalty'))).toEqual([
    3, 10,
  ]);
});

test('a wizard begins with three first-level spells, and prepares two levels from the book', () => {
  const { choose, prepare, ready } = testCaster('wizard', { race: 'elf' });
  expect(() => choose('spellbook', 'Fireball')).toThrow('does not offer');
  expect(() => choose('spellbook', 'Detect Magic')).toThrow('does not offer');
  choose('spellbook', 'Magic Missile', 'Alarm', 'Telepathy');
  expect(() => choose('spellbook', 'Invisibility')).toThrow('no spell to choose');
  expect(() => prepare('Invisibility')).toThrow('cannot prepare Invisibility');
  expect(() => prepare('Magic Missile', 'Alarm', 'Telepathy')).toThrow('2 levels of spells, not 3');
  prepare('Magic Missile', 'Alarm');
  prepare('Telepathy');
  expect(ready()).toEqual(['Light', 'Unseen Servant', 'Prestidigitation', 'Detect Magic', 'Telepathy']);
});

test('a spell chosen at Level Up counts once the level is gained', () => {
  const { party, id, choose, spell } = testCaster('wizard', { level: 2, race: 'elf' });
  const book = () => printedSpells(party, id)[0].spells.map(({ name }) => name);
  choose('spellbook', 'Magic Missile', 'Alarm', 'Telepathy', 'Invisibility');
  party.act(chooseSpell, { id, move: SPELLBOOK, spell: spell('Fireball').id, nextLevel: true });
  expect(book()).not.toContain('Fireball');
  party.act(edit(Character, id, { level: 3 }, ''));
  expect(book()).toContain('Fireball');
  expect(owedChoices(party, id)).toEqual([]);
});

test('a book filled late is never short of an offer, and holds nothing that the levels could not have given', () => {
  const chance = seededChance('spellbook');
  for (let round = 0; round < 30; round++) {
    const level = 1 + (round % 10);
    const { party, id } = testCaster('wizard', { level, race: 'elf' });
    const levels = [];
    for (let [choice] = owedChoices(party, id); choice; [choice] = owedChoices(party, id)) {
      const spell = pickOne(chance, choice.offered);
      party.act(chooseSpell, { id, move: choice.move, spell: spell.id });
      levels.push(spell.level);
    }
    expect(levels).toHaveLength(level + 2);
    for (const [at, one] of levels.sort().entries()) expect(one).toBeLessThanOrEqual(Math.max(1, at - 1));
  }
});

test('a cleric is granted nothing above their level, but for Chosen One', () => {
  const { party, id, spell, choose, prepare, ready } = testCaster('cleric', {
    level: 2,
    moves: ['chosen-one'],
  });
  expect(() => prepare('Darkness')).toThrow('cannot prepare');
  choose('chosen-one', 'Darkness');
  prepare('Darkness', 'Bless');
  expect(ready()).toEqual(['Light', 'Sanctify', 'Guidance', 'Bless', 'Darkness']);
  party.act(unchooseSpell, { id, move: 'dw/cleric-chosen-one', spell: spell('Darkness').id });
  expect(ready()).not.toContain('Darkness');
});

test('Prodigy and Master each lower a different spell', () => {
  const { choose, prepare, ready } = testCaster('wizard', { level: 6, moves: ['prodigy', 'master'] });
  choose('spellbook', 'Fireball', 'Cage', 'Alarm');
  choose('prodigy', 'Fireball');
  expect(() => choose('master', 'Fireball')).toThrow('does not offer');
  choose('master', 'Cage');
  prepare('Fireball', 'Cage', 'Alarm');
  expect(ready()).toHaveLength(6);
});

test('race moves, First Aid and Expanded Spellbook add spells', () => {
  const dwarf = testCaster('cleric', { level: 6, race: 'dwarf', moves: ['first-aid', 'greater-first-aid'] });
  expect(dwarf.ready()).toEqual(
    expect.arrayContaining(['Words of the Unspeaking (stone)', 'Cure Light Wounds', 'Cure Moderate Wounds']),
  );
  const cleric = testCaster('cleric');
  expect(() => cleric.choose('human', 'Bless')).toThrow('does not offer');
  cleric.choose('human', 'Magic Missile');
  cleric.prepare('Magic Missile');
  expect(cleric.ready()).toContain('Magic Missile');
  const wizard = testCaster('wizard', { level: 2, moves: ['expanded-spellbook'] });
  wizard.choose('human', 'Bless');
  wizard.choose('expanded-spellbook', 'Sanctuary');
  wizard.prepare('Bless', 'Sanctuary');
  expect(wizard.ready()).toHaveLength(5);
});

test.each([
  ['paladin', 'divine-favor'],
  ['ranger', 'god-amidst-the-wastes'],
])('a level 4 %s who took %s at level 2 is a level 3 cleric', (playbook, move) => {
  const { party, id, friend } = testCaster(playbook, { level: 4, moves: [move] });
  expect(castersOf(party, id)).toMatchObject([{ class: 'cleric', level: 3 }]);
  expect(castersOf(party, friend)).toEqual([]);
});
