import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Banes, Boons } from '../../../src/characters/moves/records';
import { addKnowYourStuff, keepDamageDie, keepDie } from '../../../src/characters/moves/rules/amend';
import { rollDamage, usualWeapon } from '../../../src/characters/moves/rules/damage';
import { offersOf, takeOffer, withdrawEffects } from '../../../src/characters/moves/rules/effects';
import { luckExtremes, setLuckRule } from '../../../src/characters/moves/rules/luck';
import { isWaiting, rollsIn } from '../../../src/characters/moves/rules/open-rolls';
import { makeMove } from '../../../src/characters/moves/rules/roll';
import {
  effectSourceOf,
  movesForAbility,
  takeRollEffect,
} from '../../../src/characters/moves/rules/roll-effects';
import { changeBanes, clearBoons, grantBoon, stakeBoons } from '../../../src/characters/moves/rules/tokens';
import { Character, CharacterClass, Item } from '../../../src/characters/party/records';
import { killCharacter } from '../../../src/characters/party/rules/death';
import { addItem, changeItem, dropItem } from '../../../src/characters/party/rules/inventory';
import { allMoves } from '../../../src/content/moves';
import { edit, editSingleton } from '../../../src/engine/action';
import { Campaign } from '../../../src/engine/campaign';
import { scriptedChance } from '../../../src/engine/chance';
import { markUndone } from '../../../src/engine/entry';
import { TestParty } from '../party/test-party';

const move = (id) => allMoves.find((known) => known.id === id);
const offers = (records, reading) => offersOf(records, effectSourceOf(records, reading));

function table(fields = {}, boons = 0) {
  const band = new TestParty();
  const id = band.join('Olo', { player: 'Ann', ...fields });
  band.act(editSingleton(Campaign, { boons: true, banes: true }, ''), undefined);
  const stake = (by) => {
    for (let count = 0; count < by; count++) band.act(grantBoon, 'Ann');
    if (by) band.act(stakeBoons, { player: 'Ann', by });
  };
  stake(boons);
  return {
    band,
    id,
    stake,
    olo: () => band.get(Character, id),
    roll: (ability, faces, more = {}) =>
      band.act(makeMove, { id, ability, ...more }, scriptedChance(faces)).detail,
    give: (name, gear) => {
      const item = band.act(addItem, { owner: id, name }).id;
      band.act(changeItem, { id: item, ...gear });
      return item;
    },
    take: (roll, moveId, label, faces = [], target = undefined) => {
      const [reading, offer] = [{ roll, move: move(moveId) }, { roll }]
        .map((one) => [one, offers(band, one).find((found) => found.label === label)])
        .find(([, found]) => found);
      const choice = { key: offer.key, label, target };
      return band.act(takeRollEffect, { ...reading, choice }, scriptedChance(faces)).detail;
    },
  };
}

test('every move has its own id, and a move that picks has enough options', () => {
  expect(new Set(allMoves.map(({ id }) => id)).size).toBe(allMoves.length);
  for (const { outcomes = {}, options = [] } of allMoves)
    for (const { pick = 0 } of Object.values(outcomes)) expect(options.length).toBeGreaterThanOrEqual(pick);
});

test.each([
  ['str', ['Hack and Slash', 'Defy Danger']],
  ['dex', ['Volley', 'Defy Danger']],
  ['con', ['Defend', 'Defy Danger']],
  ['int', ['Spout Lore', 'Defy Danger']],
  ['wis', ['Discern Realities', 'Defy Danger']],
  ['cha', ['Parley', 'Defy Danger']],
  ['luc', ['Test Your Luck']],
])('%s offers %j', (ability, names) => {
  expect(movesForAbility(table({ luc: 9 }).roll(ability, [3, 4])).map(({ name }) => name)).toEqual(names);
});

test('a roll adds everything up, and spends forward but not ongoing', () => {
  const { roll, give } = table({ str: 16, weak: true, forward: 2, ongoing: 1, load: 4 });
  give('Anvil', { weight: 5 });
  expect(roll('str', [3, 2], { modifiers: [{ name: 'aid', by: 1 }] }).total).toBe(5 + 2 - 1 + 2 + 1 - 1 + 1);
  expect(roll('str', [3, 2])).toMatchObject({ total: 6, band: 'miss' });
});

test('Last Breath adds nothing and leaves forward alone', () => {
  const { roll, olo } = table({ forward: 2, ongoing: 1 });
  expect(roll(undefined, [3, 3], { move: move('dw/last-breath') }).total).toBe(6);
  expect(olo().forward).toBe(2);
});

test('a miss marks XP once, and a bane does not take its place', () => {
  const { band, roll, take, olo } = table();
  const marked = take(
    take(roll('str', [1, 2]), 'dw/defy-danger', 'Take a bane'),
    'dw/defy-danger',
    'Mark XP',
  );
  expect(() => take(marked, 'dw/defy-danger', 'Mark XP')).toThrow('already done');
  expect([olo().xp, band.one(Banes).tokens]).toEqual([1, 1]);
  expect(() => band.act(changeBanes, -2)).toThrow('no bane');
});

test('Know Your Stuff lifts a 6 to a 7, once, and not after XP is marked', () => {
  const { band, roll, take } = table({ int: 10 });
  const six = roll('int', [3, 3]);
  const seven = band.act(addKnowYourStuff, six).detail;
  expect(seven).toMatchObject({ total: 7, band: 'partial', move: 'dw/spout-lore' });
  for (const other of [seven, take(six, 'dw/spout-lore', 'Mark XP'), roll('str', [3, 3])])
    expect(() => band.act(addKnowYourStuff, other)).toThrow('cannot add');
});

test('damage adds the weapon, ignores ongoing and stops at 0', () => {
  const { band, id, roll, take, give } = table({ ongoing: 1, load: 9 });
  const bow = give('Bow', { tags: ['near'] });
  const axe = give('Axe', { tags: ['close', '+1 damage'] });
  const arrows = give('Arrows', { unit: 'ammo', uses: 2 });
  expect([usualWeapon(band, id, false).id, usualWeapon(band, id, true).id]).toEqual([axe, bow]);
  expect(take(roll('str', [6, 6]), 'dw/hack-and-slash', 'Damage +1d6', [3, 5], axe).damage.total).toBe(9);
  expect(take(roll('dex', [4, 3]), 'dw/volley', 'Damage −1d6', [2, 6], bow).damage.total).toBe(0);
  take(roll('dex', [4, 3]), 'dw/volley', 'Lose 1 ammo');
  expect(band.get(Item, arrows).uses).toBe(1);
});

test('boons keep the best two dice, and serve one roll', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 2, maxLength: 8 }), (faces) => {
      const { roll } = table({ str: 10 }, faces.length - 2);
      const [first, second] = [...faces].sort((a, b) => b - a);
      expect(roll('str', faces).total).toBe(first + second);
      expect(roll('str', [1, 1]).total).toBe(2);
    }),
    { seed: 4, numRuns: 40 },
  );
});

test('the player may keep other dice', () => {
  const { band, roll, take, stake } = table({ str: 13 }, 1);
  const best = roll('str', [6, 5, 1]);
  expect(band.act(keepDie, { roll: best, at: 2 }).detail).toMatchObject({ total: 7, working: '5 + 1 + 1' });
  stake(1);
  const struck = take(best, 'dw/hack-and-slash', 'Damage +1d6', [4, 2, 3]);
  expect(struck.damage.total).toBe(7);
  expect(band.act(keepDamageDie, { roll: struck, at: 1 }).detail.damage.total).toBe(5);
});

test('two boons make a d4 the best of three, and the rest vanish with the session', () => {
  const { band, id } = table({}, 2);
  expect(band.act(rollDamage, { id }, scriptedChance([1, 4, 2])).detail.total).toBe(4);
  expect(() => band.act(stakeBoons, { player: 'Ann', by: 1 })).toThrow('too few');
  band.act(grantBoon, 'Ann');
  expect(band.act((draft) => ({ text: `${clearBoons(draft)}` }), undefined).text).toBe('1');
  expect(band.all(Boons)).toEqual([]);
});

test('Aid gives +1 or −2 to the next roll of someone else who lives, once', () => {
  const { band, roll, take } = table();
  const aid = move('dw/aid-or-interfere');
  const rolled = roll(undefined, [4, 4], { move: aid });
  expect(offers(band, { roll: rolled, move: aid })).toEqual([]);
  band.join('Ghost', { death: '' });
  const hilda = band.join('Hilda');
  expect(offers(band, { roll: rolled, move: aid })[0].question.options).toEqual([[hilda, 'Hilda']]);
  take(rolled, aid.id, '+1', [], hilda);
  expect(band.act(makeMove, { id: hilda }, scriptedChance([3, 3])).detail.total).toBe(7);
  const hindered = take(roll(undefined, [6, 6], { move: aid }), aid.id, '−2', [], hilda);
  expect(band.get(Character, hilda).forward).toBe(-2);
  expect(() => take(hindered, aid.id, '+1', [], hilda)).toThrow('already done');
});

test('Luck is spent on a 10+, and fate counts the living, ties and all', () => {
  const { band, roll, take } = table({ luc: 13 });
  band.join('Hilda', { luc: 12 });
  band.join('Ghost', { luc: 18, death: '' });
  band.join('Sib');
  band.act(setLuckRule, true, scriptedChance([1, 2, 3]));
  take(roll('luc', [5, 4]), 'funnel/test-your-luck', 'Spend 1 Luck');
  expect(roll('luc', [5, 4]).total).toBe(9);
  expect(luckExtremes(band.all(Character))).toEqual({
    luckiest: { luck: 12, names: ['Olo', 'Hilda'] },
    unluckiest: { luck: 6, names: ['Sib'] },
  });
});

test('keeping another die withdraws what the old result gave, and leaves later changes', () => {
  const { band, roll, take, olo, id } = table({ con: 10 }, 1);
  const held = take(roll('con', [6, 5, 1]), 'dw/defend', 'Hold 3');
  band.act(edit(Character, id, { hold: 4, name: 'Otto' }, ''), undefined);
  const amended = band.act(keepDie, { roll: JSON.parse(JSON.stringify(held)), at: 2 }).detail;
  expect(amended).toMatchObject({ total: 6, band: 'miss', taken: [] });
  expect(olo()).toMatchObject({ hold: 1, name: 'Otto' });
  take(amended, 'dw/defend', 'Mark XP');
  expect(olo().xp).toBe(1);
});

test('a roll that the first release stored keeps what was taken, and cannot be amended', () => {
  const { band, roll, take } = table({ con: 10 }, 1);
  const stored = { ...roll('con', [6, 5, 1]), taken: ['hold'] };
  expect(() => take(stored, 'dw/defend', 'Hold 3')).toThrow('already done');
  expect(() => band.act(keepDie, { roll: stored, at: 2 })).toThrow('Undo that first');
});

test('a caller’s own sorts of effect are applied once, and withdrawn by key', () => {
  const { band, id, give, olo } = table();
  const rope = give('Rope', { weight: 1 });
  const rules = {
    find: { apply: (draft) => addItem(draft, { owner: id, name: 'Pearl' }) },
    lose: { apply: (draft) => dropItem(draft, rope) },
  };
  let source = {
    effects: [{ does: 'find' }, { does: 'lose' }, { does: 'xp' }],
    party: olo().party,
    who: id,
    taken: [],
    rules,
  };
  for (const offer of offersOf(band, source))
    source = { ...source, ...band.act((draft) => takeOffer(draft, source, offer), undefined) };
  const gear = () => band.all(Item).map(({ name, weight }) => [name, weight]);
  expect(gear()).toEqual([['Pearl', 0]]);
  const left = band.act(
    (draft) => ({ text: '', ...withdrawEffects(draft, source, (key) => key !== 'xp') }),
    undefined,
  );
  expect([gear(), olo().xp, left.taken]).toEqual([[['Rope', 1]], 1, ['xp']]);
});

test('a new move needs only its data to offer an effect', () => {
  const { band, roll, olo } = table({ cha: 10 });
  const hit = { text: 'They cheer.', effects: [{ does: 'forward', by: 2, target: 'party' }] };
  const rally = { id: 'test/rally', name: 'Rally', roll: ['cha'], outcomes: { hit } };
  const hilda = band.join('Hilda');
  const reading = { roll: roll(undefined, [5, 5], { move: rally }), move: rally };
  band.act(takeRollEffect, { ...reading, choice: offers(band, reading)[0] });
  expect([olo().forward, band.get(Character, hilda).forward]).toEqual([2, 2]);
});

test('a race move changes the roll that it names, once its condition is ticked', () => {
  const graduate = (race, playbook) => {
    const game = table({ race, cha: 8, con: 16, dex: 10, damage: 8, load: 9 });
    const career = { character: game.id, playbook, alignment: '', creed: '' };
    game.band.act((draft) => ({ text: draft.add(CharacterClass, career).id }), undefined);
    return game;
  };
  const parley = { move: move('dw/parley') };
  const dwarf = graduate('dwarf', 'fighter');
  expect(dwarf.roll('cha', [3, 3], parley).bonuses).toEqual([{ name: 'CHA', by: -1 }]);
  expect(dwarf.roll('cha', [3, 3], { ...parley, confirmed: ['Dwarf Fighter'] }).total).toBe(3 + 3 + 2);
  const small = { move: move('dw/defy-danger'), confirmed: ['Halfling Fighter'] };
  expect(graduate('halfling', 'fighter').roll('dex', [3, 3], small).bonuses).toEqual([
    { name: 'Halfling Fighter', by: 1 },
  ]);
  const { band, id, give, roll } = graduate('halfling', 'thief');
  const strike = (tags) =>
    band.act(rollDamage, { id, weapon: give('Weapon', { tags }) }, scriptedChance([4])).detail;
  expect(strike(['near', '+1 damage', '1 piercing'])).toMatchObject({ total: 4 + 1 + 2, piercing: 1 });
  expect(strike(['close']).total).toBe(4);
  expect(roll('dex', [3, 3]).total).toBe(6);
});

test('a miss waits through later rolls until its XP is marked, and the journal names its move', () => {
  const { band, roll, take, olo } = table();
  const waiting = () => rollsIn(markUndone(band.journal)).filter((one) => isWaiting(band, one));
  roll('dex', [1, 2], { move: move('dw/volley') });
  for (let count = 0; count < 8; count++) roll('str', [6, 6]);
  expect(waiting()).toMatchObject([{ total: 3 }]);
  take(waiting()[0], 'dw/volley', 'Mark XP');
  expect(band.journal.at(-1).text).toBe('Volley. Olo marked XP: now 1');
  expect([olo().xp, waiting()]).toEqual([1, []]);
  band.undo();
  expect(waiting()).toHaveLength(1);
});

test('the dead roll nothing, and mark no XP for the miss that killed them', () => {
  const { band, id, roll } = table();
  const missed = roll('str', [1, 2]);
  band.act(killCharacter, { id });
  expect(offers(band, { roll: missed }).map(({ label }) => label)).toEqual(['Take a bane']);
  expect(() => roll('str', [1, 2])).toThrow('Olo is dead.');
  expect(() => band.act(rollDamage, { id })).toThrow('Olo is dead.');
});
