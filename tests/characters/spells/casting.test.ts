import { expect, test } from 'vitest';
import { findMove } from '../../../src/characters/compendium/rules/character-moves';
import { applyDamage, armorOf } from '../../../src/characters/moves/rules/armor';
import { claimMove } from '../../../src/characters/moves/rules/claim';
import { rollDamage } from '../../../src/characters/moves/rules/damage';
import { sumBonuses } from '../../../src/characters/moves/rules/modifiers';
import { bonusesFor } from '../../../src/characters/moves/rules/roll';
import { Character } from '../../../src/characters/party/records';
import { addItem, changeItem } from '../../../src/characters/party/rules/inventory';
import { ActiveSpell } from '../../../src/characters/spells/records';
import { endSpell, spendSpellHold } from '../../../src/characters/spells/rules/active';
import { divertSpell } from '../../../src/characters/spells/rules/divert';
import { rollLaterNumber } from '../../../src/characters/spells/rules/numbers';
import { scriptedChance } from '../../../src/engine/chance';
import { testCaster } from './test-caster';

function wizard(level, spells, moves = []) {
  const caster = testCaster('wizard', { level, moves });
  caster.choose('spellbook', ...spells);
  caster.prepare(...spells);
  return caster;
}

function cleric(level, spells, moves = []) {
  const caster = testCaster('cleric', { level, moves });
  caster.prepare(...spells);
  return caster;
}

const activeIn = (party) => party.all(ActiveSpell)[0].id;

test('a 7–9 casts the spell at one price, which lasts until the next preparation', () => {
  const { cast, prepare, bonuses } = wizard(1, ['Magic Missile']);
  const first = cast('Magic Missile', [4, 4]);
  expect(first.labels()).toEqual([
    'Unwelcome attention',
    '−1 ongoing to cast',
    'Forget the spell',
    'Damage 2d4',
  ]);
  first.take('−1 ongoing to cast');
  expect(first.labels()).toEqual(['Damage 2d4']);
  cast('Magic Missile', [4, 4]).take('−1 ongoing to cast');
  expect(sumBonuses(bonuses())).toBe(-2);
  const last = cast('Magic Missile', [5, 5]);
  last.take('Forget the spell');
  expect(last.take('Damage 2d4', [3, 4]).damage.total).toBe(7);
  expect(() => cast('Magic Missile')).toThrow('Magic Missile is forgotten');
  prepare('Magic Missile');
  expect(bonuses()).toEqual([]);
  expect(cast('Magic Missile', [3, 3]).labels()).toEqual([]);
});

test('a rote can be revoked, and an unprepared spell cannot be cast', () => {
  const { cast, ready } = cleric(1, []);
  cast('Guidance', [4, 4]).take('Spell revoked');
  expect(ready()).toEqual(['Light', 'Sanctify']);
  expect(() => cast('Bless')).toThrow('does not have that spell prepared');
});

test('Bless gives +1 to its target and −1 to casting, until it ends', () => {
  const { party, friend, cast, bonuses } = cleric(1, ['Bless']);
  const hers = () => bonusesFor(party, { id: friend, ability: 'str' });
  cast('Bless').take('Bless someone', [], friend);
  expect(hers()).toEqual([{ name: 'Bless', by: 1 }]);
  expect(bonuses()).toEqual([{ name: 'maintaining Bless', by: -1 }]);
  party.act(endSpell, activeIn(party));
  expect([...hers(), ...bonuses()]).toEqual([]);
});

test.each([
  [[], -3],
  [['serenity'], -2],
  [['serenity', 'providence'], -1],
])('three ongoing spells with %j cast at %i', (moves, total) => {
  const { cast, bonuses } = cleric(6, ['Darkness'], moves);
  for (let count = 0; count < 3; count++) cast('Darkness', [6, 6]).take('Maintain Darkness');
  expect(sumBonuses(bonuses())).toBe(total);
});

test('Magic Weapon adds 1d4 to a weapon, and not to a spell', () => {
  const { party, id, cast } = cleric(8, ['Magic Weapon', 'Harm']);
  const weapon = party.act(addItem, { owner: id, name: 'Mace' }).id;
  party.act(changeItem, { id: weapon, tags: ['close'] });
  cast('Magic Weapon').take('Maintain Magic Weapon');
  expect(party.act(rollDamage, { id, weapon }, scriptedChance([2, 3])).detail.total).toBe(5);
  const harm = cast('Harm');
  const { damage } = harm.take('Damage 2d8', [8, 7]);
  expect(damage.total).toBe(15);
  expect(damage.piercing).toBeGreaterThan(5);
  harm.take('Take 1d6', [6]);
  expect(party.get(Character, id).hp).toBe(14);
});

test('cures heal their dice, and Heal the caster’s maximum HP', () => {
  const { cast, hp, friend } = cleric(7, ['Cure Light Wounds', 'Heal']);
  cast('Cure Light Wounds').take('Heal 1d8: Hilda', [5]);
  expect(hp(friend)).toBe(6);
  cast('Heal').take('Heal: Hilda');
  expect(hp(friend)).toBe(26);
});

test('a Martyr pays 1d4 for +1 forward, and adds their level to that one spell', () => {
  const { party, id, friend, cast, hp, bonuses } = cleric(6, ['Cure Light Wounds'], ['penitent', 'martyr']);
  party.act(claimMove, { id, move: findMove('dw/cleric-martyr') }, scriptedChance([3]));
  expect([hp(), bonuses()]).toEqual([17, [{ name: 'Martyr', by: 1 }]]);
  cast('Cure Light Wounds').take('Heal 1d8+6: Hilda', [2]);
  cast('Cure Light Wounds').take('Heal 1d8: Hilda', [2]);
  expect(hp(friend)).toBe(11);
});

test('Empowered Magic maximizes a 10+ for a price', () => {
  const result = wizard(3, ['Fireball'], ['empowered-magic']).cast('Fireball', [6, 6]);
  expect(result.labels()).not.toContain('Effects maximized');
  result.take('Unwelcome attention');
  result.take('Effects maximized');
  expect(result.take('Damage 12').damage.total).toBe(12);
});

test('Greater Empower is free on a 12+ alone', () => {
  const { party, id, friend, cast, bonuses } = cleric(
    6,
    ['Cure Light Wounds', 'Bless'],
    ['empower', 'greater-empower'],
  );
  expect(cast('Cure Light Wounds', [6, 5]).labels()).not.toContain('Effects doubled');
  const cure = cast('Cure Light Wounds', [6, 6]);
  cure.take('Effects doubled');
  expect(cure.labels()).toContain('Heal 2d8: Hilda');
  const bless = cast('Bless', [6, 6]);
  bless.take('Targets doubled');
  for (const target of [id, friend]) bless.take('Bless someone', [], target);
  expect(party.all(ActiveSpell)).toMatchObject([{ targets: [id, friend] }]);
  expect(sumBonuses(bonuses())).toBe(0);
});

test('Dominate stops casting until its hold is spent, and the next spell ends a Cage', () => {
  const { party, cast } = wizard(7, ['Dominate']);
  cast('Dominate').take('Maintain Dominate', [2]);
  party.act(spendSpellHold, activeIn(party));
  expect(() => cast('Light')).toThrow('while Dominate is ongoing');
  party.act(spendSpellHold, activeIn(party));
  expect(party.all(ActiveSpell)).toEqual([]);
  const jailer = wizard(5, ['Cage']);
  jailer.cast('Cage').take('Maintain Cage');
  jailer.cast('Light');
  expect(jailer.party.all(ActiveSpell)).toEqual([]);
});

test('a Mirror Image takes an attack on 4 or more', () => {
  const { party, cast } = wizard(3, ['Mirror Image']);
  cast('Mirror Image').take('Maintain Mirror Image');
  for (const face of [3, 4]) party.act(rollLaterNumber, { id: activeIn(party) }, scriptedChance([face]));
  expect(party.all(ActiveSpell)).toEqual([]);
});

test('Spell Defense and Spell Augmentation trade an ongoing spell for its level, once', () => {
  const { party, id, cast, hp } = wizard(6, ['Cage', 'Magic Missile'], ['spell-augmentation']);
  const divert = (move) => {
    cast('Cage').take('Maintain Cage');
    party.act(divertSpell, { id: activeIn(party), move });
  };
  divert('dw/wizard-spell-defense');
  for (const left of [18, 11]) {
    party.act(applyDamage, { id, damage: 7, piercing: 9 });
    expect(hp()).toBe(left);
  }
  divert('dw/wizard-spell-augmentation');
  for (const total of [7, 2])
    expect(cast('Magic Missile').take('Damage 2d4', [1, 1]).damage.total).toBe(total);
});

test('Arcane Ward falls with the last spell, here staked on a Counterspell', () => {
  const { party, id, spell, result } = wizard(3, ['Alarm'], ['arcane-ward', 'counterspell']);
  expect(armorOf(party, id)).toBe(2);
  result(findMove('dw/wizard-counterspell'), [4, 4]).take('Forget the staked spell', [], spell('Alarm').id);
  expect(armorOf(party, id)).toBe(0);
});

test('Commune renews Divine Intervention’s hold', () => {
  const { party, id, prepare } = cleric(2, [], ['divine-intervention']);
  prepare();
  expect(party.get(Character, id).hold).toBe(1);
});

test('a result offers Spell Augmentation until its damage is rolled', () => {
  const { party, cast } = wizard(6, ['Telepathy', 'Magic Missile'], ['spell-augmentation']);
  cast('Telepathy').take('Maintain Telepathy');
  const plain = cast('Magic Missile');
  plain.take('Damage 2d4', [1, 1]);
  expect(plain.labels()).toEqual([]);
  const augmented = cast('Magic Missile');
  expect(augmented.labels()).toEqual(['Damage 2d4', 'End Telepathy: +1 damage']);
  augmented.take('End Telepathy: +1 damage');
  expect(party.all(ActiveSpell)).toEqual([]);
  expect(augmented.take('Damage 2d4', [1, 1]).damage.total).toBe(1 + 1 + 1);
});
