import { expect, test } from 'vitest';
import { addFurtherMove } from '../../../src/characters/advancement/rules/advance';
import { storePicks } from '../../../src/characters/classes/rules/choose';
import { findMove } from '../../../src/characters/compendium/rules/character-moves';
import { switchBonus, switchDamageBonus } from '../../../src/characters/moves/rules/amend';
import { applyDamage, armorOf } from '../../../src/characters/moves/rules/armor';
import { claimMove, spendMoveHold } from '../../../src/characters/moves/rules/claim';
import { damageDice } from '../../../src/characters/moves/rules/damage';
import { offersOf } from '../../../src/characters/moves/rules/effects';
import { rollHealing } from '../../../src/characters/moves/rules/healing';
import { holdsOf, renewHold } from '../../../src/characters/moves/rules/hold';
import { makeMove } from '../../../src/characters/moves/rules/roll';
import {
  effectSourceOf,
  takeRollEffect,
  twelveClauses,
} from '../../../src/characters/moves/rules/roll-effects';
import { switchModifier } from '../../../src/characters/moves/rules/switches';
import { Character, Item } from '../../../src/characters/party/records';
import { plainGear } from '../../../src/characters/party/rules/gear';
import { scriptedChance } from '../../../src/engine/chance';
import { campHere } from '../../../src/travel/camp/rules/camp';
import { adventurer } from '../advancement/adventurer';

const GEAR = {
  Leather: ['1 armor', 'worn'],
  Plate: ['3 armor', 'worn', 'clumsy'],
  Shield: ['+1 armor'],
  Rapier: ['close', 'precise'],
  Sword: ['close', '+1 damage'],
};

function table(playbook, moves = [], gear = [], fields = {}) {
  const { band, id } = adventurer(playbook, moves, fields);
  const run = (change) => band.act((draft) => ({ text: '', made: change(draft) }), undefined).made;
  const items = gear.map(
    (name) => run((draft) => draft.add(Item, { owner: id, ...plainGear(name, 0, GEAR[name]) })).id,
  );
  return {
    band,
    id,
    items,
    run,
    now: () => band.get(Character, id),
    roll: (move, faces = [3, 3], more = {}) =>
      band.act(makeMove, { id, move: findMove(move), ...more }, scriptedChance(faces)).detail,
    take(roll, label, faces = []) {
      const move = findMove(roll.move);
      const choice = offersOf(band, effectSourceOf(band, { roll, move })).find(
        (offer) => offer.label === label,
      );
      return band.act(takeRollEffect, { roll, move, choice }, scriptedChance(faces)).detail;
    },
  };
}

test.each([
  ['only the best suit counts, and a shield stacks', 'thief', [], ['Leather', 'Plate', 'Shield'], 0, 4],
  ['Iron Hide stacks', 'fighter', ['iron-hide'], ['Leather'], 0, 2],
  ['Divine Protection with nothing on', 'cleric', ['divine-protection'], [], 0, 2],
  ['a shield ends Divine Protection', 'cleric', ['divine-protection'], ['Shield'], 0, 1],
  ['Arcane Ward needs a prepared spell', 'wizard', ['arcane-ward'], [], 0, 0],
  ['a figure entered by hand stands for a suit', 'thief', [], ['Shield'], 2, 3],
  ['a total entered by hand is not counted twice', 'thief', [], ['Leather', 'Shield'], 2, 2],
])('armor: %s', (_title, playbook, moves, gear, armor, expected) => {
  const { band, id } = table(playbook, moves, gear, { armor });
  expect(armorOf(band, id)).toBe(expected);
});

// The first release summed nothing: a move was noted by name, and the whole armor was typed.
test.each([
  ['is in the figure entered by hand', ['Iron Hide'], [], [], 2, 2],
  ['is in it beside a tagged suit and shield', ['Iron Hide'], [], ['Leather', 'Shield'], 3, 3],
  ['still adds to a tagged suit', ['Iron Hide'], [], ['Plate'], 0, 4],
  ['is in it once if another replaced it', ['Iron Hide', 'Steel Hide'], [], [], 3, 3],
  ['gives way to one that is taken later', ['Iron Hide'], ['steel-hide'], [], 2, 3],
])('an armor move noted by name %s', (_title, noted, moves, gear, armor, expected) => {
  const { band, id } = table('fighter', moves, gear, { armor });
  for (const name of noted) band.act(addFurtherMove, { id, name });
  expect(armorOf(band, id)).toBe(expected);
});

test('armor that is switched off or stowed does not count', () => {
  const { band, id, items, run } = table('thief', ['underdog'], ['Leather', 'Shield']);
  band.act(switchModifier, { id, name: 'Underdog', on: true });
  expect(armorOf(band, id)).toBe(3);
  band.act(switchModifier, { id, name: 'Shield', on: false });
  run((draft) => draft.update(Item, items[0], { stowed: true }));
  expect(armorOf(band, id)).toBe(1);
});

test('plate is −1 to a thief, and nothing to an Armored fighter', () => {
  expect(table('thief', [], ['Plate']).roll('dw/parley').bonuses).toEqual([{ name: 'Clumsy Plate', by: -1 }]);
  expect(table('fighter', [], ['Plate']).roll('dw/parley').total).toBe(6);
});

test('a precise weapon rolls DEX, unless that is switched off', () => {
  const { roll } = table('thief', [], ['Rapier'], { dex: 16 });
  expect(roll('dw/hack-and-slash')).toMatchObject({ ability: 'dex', total: 8 });
  expect(roll('dw/hack-and-slash', [3, 3], { off: ['Precise'] })).toMatchObject({ ability: 'str', total: 6 });
});

test('each part of a roll is named, and can be switched off before or after it', () => {
  const { band, roll, now } = table('bard', [], [], { cha: 16, scarred: true, forward: 1 });
  expect(roll('dw/parley', [4, 4], { off: ['forward'] }).total).toBe(9);
  expect(now().forward).toBe(1);
  const rolled = roll('dw/parley', [4, 4]);
  expect(rolled.bonuses).toEqual([
    { name: 'CHA', by: 2 },
    { name: 'scarred', by: -1 },
    { name: 'forward', by: 1 },
  ]);
  const without = band.act(switchBonus, { roll: rolled, at: 2 }).detail;
  expect(without).toMatchObject({ total: 9, band: 'partial' });
  expect(band.act(switchBonus, { roll: without, at: 2 }).detail).toMatchObject({ total: 10, band: 'hit' });
});

test('damage names what each die added, and a condition for one attack is spent', () => {
  const { band, id, roll, take } = table('fighter', ['merciless', 'scent-of-blood'], ['Sword']);
  band.act(switchModifier, { id, name: 'Scent of Blood', on: true });
  const hit = take(roll('dw/hack-and-slash', [4, 4]), 'Damage', [7, 3, 2]);
  expect(hit.damage).toMatchObject({
    total: 13,
    bonuses: [
      { name: 'Sword', by: 1 },
      { name: 'Merciless', by: 3 },
      { name: 'Scent of Blood', by: 2 },
    ],
  });
  expect(band.act(switchDamageBonus, { roll: hit, at: 1 }).detail.damage.total).toBe(10);
  expect(damageDice(band, { id })).toMatch(/^1?d10\+1d4$/);
});

test('Dirty Fighter adds 1d8 to a Backstab and 1d4 to the rest, with the right weapon', () => {
  const { band, id, items } = table('thief', ['dirty-fighter'], ['Rapier']);
  const extra = (move, weapon) => damageDice(band, { id, move, weapon }).replace(/^1?d8/, '');
  expect([
    extra('dw/thief-backstab', items[0]),
    extra('dw/hack-and-slash', items[0]),
    extra('dw/thief-backstab'),
  ]).toEqual(['+1d8', '+1d4', '']);
});

test('Duelist’s Parry is armor for one hit', () => {
  const { band, id, roll, take, now } = table('bard', ['duelists-parry']);
  take(roll('dw/hack-and-slash', [1, 1]), '+1 armor forward');
  for (const hp of [17, 13]) {
    band.act(applyDamage, { id, damage: 4, piercing: 0 });
    expect(now().hp).toBe(hp);
  }
});

test('Staunch Defender adds 1 hold, on a miss too', () => {
  const { roll, take, now } = table('paladin', ['staunch-defender']);
  take(roll('dw/defend', [6, 6]), 'Hold 4');
  take(roll('dw/defend', [1, 1]), 'Hold 1');
  expect(now().hold).toBe(5);
});

test('Commune renews Divine Intervention’s hold, and leaves Defend’s', () => {
  const { band, id, roll, take, run } = table('cleric', ['divine-intervention']);
  take(roll('dw/defend', [6, 6]), 'Hold 3');
  for (const _ of [1, 2]) run((draft) => renewHold(draft, id, 'dw/cleric-commune'));
  expect(holdsOf(band, id).map(({ move, amount }) => [move.name, amount])).toEqual([
    ['Defend', 3],
    ['Divine Intervention', 1],
  ]);
});

test('balance is kept as hold, and heals 1d4', () => {
  const { band, id, now } = table('druid', ['balance'], [], { hp: 5 });
  const claim = { id, move: findMove('dw/druid-balance'), target: id };
  band.act(claimMove, claim);
  band.act(spendMoveHold, claim, scriptedChance([3]));
  expect(now()).toMatchObject({ hp: 8, hold: 0 });
  expect(() => band.act(spendMoveHold, claim)).toThrow('no hold');
});

test('Devoted Healer adds a level for others, and Invigorate gives damage forward', () => {
  const { band, id, now } = table('cleric', ['devoted-healer', 'invigorate'], [], { level: 4, hp: 1 });
  const friend = band.join('Hilda', { hp: 1, maxHp: 20 });
  for (const target of [id, friend])
    band.act(rollHealing, { healer: id, target, dice: '1d8' }, scriptedChance([5]));
  expect([now().hp, band.get(Character, friend).hp]).toEqual([6, 10]);
  expect(damageDice(band, { id: friend })).toMatch(/d4\+2$/);
});

test('the Scales add to a friend’s Last Breath, which takes no forward', () => {
  const { band, roll } = table('cleric', ['the-scales-of-life-and-death'], [], { level: 2 });
  const id = band.join('Hilda', { level: 1, forward: 2 });
  expect(roll('dw/last-breath', [3, 3], { id, confirmed: ['The Scales of Life and Death'] }).total).toBe(7);
});

test('Penitent costs 1d4, for +1 to the next spell and no other roll', () => {
  const { band, id, roll, now } = table('cleric', ['penitent']);
  band.act(claimMove, { id, move: findMove('dw/cleric-penitent') }, scriptedChance([2]));
  expect(now().hp).toBe(18);
  expect(
    ['dw/parley', 'dw/cleric-cast-a-spell', 'dw/cleric-cast-a-spell'].map((move) => roll(move).total),
  ).toEqual([6, 7, 6]);
});

test('Armor Mastery takes 1 off the chosen piece, and destroys it at 0', () => {
  const {
    band,
    id,
    items: [plate, shield],
  } = table('fighter', ['armor-mastery'], ['Plate', 'Shield']);
  const bear = (target) => band.act(claimMove, { id, move: findMove('dw/fighter-armor-mastery'), target });
  bear(plate);
  expect(band.get(Item, plate).tags).toEqual(['2 armor', 'worn', 'clumsy']);
  bear(shield);
  expect(band.find(Item, shield)).toBeUndefined();
  for (const left of [1, 0]) {
    bear(undefined);
    expect(armorOf(band, id)).toBe(left);
  }
  expect(() => bear(undefined)).toThrow('no armor or shield');
});

test('Armored Perfection wears down armor entered by hand, for +1 forward', () => {
  const { band, id, now } = table('fighter', ['armored-perfection'], [], { armor: 2 });
  band.act(claimMove, { id, move: findMove('dw/fighter-armored-perfection') });
  expect(now()).toMatchObject({ armor: 1, forward: 1 });
});

test('Man’s Best Friend takes one blow between rests', () => {
  const { band, id, run, now } = table('ranger', ['mans-best-friend']);
  run((draft) =>
    storePicks(draft, id, { 'companion-base': ['Ferocity +2, Cunning +1, 1 Armor, Instinct +1'] }),
  );
  const shield = () => band.act(claimMove, { id, move: findMove('dw/ranger-mans-best-friend') });
  shield();
  expect(shield).toThrow('no companion with ferocity');
  band.act(campHere, { party: now().party, fed: true });
  expect(shield().text).toContain('ferocity 0');
});

test('Eldritch Chord doubles one effect', () => {
  const { band, id, roll, take } = table('bard', ['eldritch-chord']);
  const move = findMove('dw/bard-arcane-art');
  const doubled = take(take(roll(move.id, [6, 6]), '+1d4 damage forward'), 'Double the damage forward');
  expect(damageDice(band, { id })).toMatch(/d6\+1d4\+1d4$/);
  expect(() => take(doubled, 'Double the healing', [1])).toThrow('already done');
});

test('a 12+ clause shows on a 12 and not on an 11, and Impervious Defender’s takes the place of hold', () => {
  const { band, roll } = table('paladin', ['impervious-defender']);
  const move = findMove('dw/defend');
  const shown = (faces) => {
    const rolled = roll(move.id, faces);
    return [
      ...twelveClauses(band, rolled, move).map(({ name }) => name),
      ...offersOf(band, effectSourceOf(band, { roll: rolled, move })).map(({ label }) => label),
    ];
  };
  expect(shown([6, 5])).toEqual(['Hold 4']);
  expect(shown([6, 6])).toEqual(['Impervious Defender']);
});
