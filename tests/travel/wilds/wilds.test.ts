import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mealCost } from '../../../src/characters';
import { Condition } from '../../../src/characters/conditions/records';
import { addCondition, hasEffect } from '../../../src/characters/conditions/rules/conditions';
import { Character, Dependant, Follower, Item, Party } from '../../../src/characters/party/records';
import { getCreature } from '../../../src/characters/party/rules/creatures';
import { foodSupplyOf } from '../../../src/characters/party/rules/food';
import { giveItem } from '../../../src/characters/party/rules/giving';
import { addItem, changeItem, encumbrance } from '../../../src/characters/party/rules/inventory';
import { addDependant, removeDependant } from '../../../src/characters/party/rules/roster';
import { AFFLICTIONS } from '../../../src/content/kuyama/hazards/hazards';
import { edit } from '../../../src/engine/action';
import { scriptedChance, seededChance } from '../../../src/engine/chance';
import { ShroudedPlace } from '../../../src/travel/gloom/records';
import { currentGloom } from '../../../src/travel/gloom/rules/gloom';
import { enterCoast, shroudDungeon } from '../../../src/travel/gloom/rules/places';
import { Journey } from '../../../src/travel/journey/records';
import { TravelRoll, WildsTravel } from '../../../src/travel/wilds/records';
import { finishSafeJourney, makeCamp, passSafeDay, stopJourney } from '../../../src/travel/wilds/rules/camp';
import {
  endTravelCondition,
  picksLeft,
  takeTravelOffer,
  travelRollOffers,
} from '../../../src/travel/wilds/rules/effects';
import { dismissRoll, keptRollsOf } from '../../../src/travel/wilds/rules/kept-rolls';
import { rollersIn, rollTravelMove, setRole } from '../../../src/travel/wilds/rules/roll';
import { setDryCountry, startWildsJourney } from '../../../src/travel/wilds/rules/travel';
import { TestParty } from '../../characters/party/test-party';
import { addFollower } from '../follower';

function trek(rations: number, plan = {}) {
  const band = new TestParty();
  for (const name of ['Hilda', 'Olo', 'Sibley', 'Wat']) band.join(name, { hp: 1, maxHp: 7 });
  band.stock(rations);
  const { id } = band.act(startWildsJourney, {
    party: band.party,
    name: 'Koronaz',
    days: 3,
    safe: false,
    pace: 1,
    ...plan,
  });
  return {
    band,
    id,
    food: () => foodSupplyOf(band, band.party).rations,
    each: (field) => band.all(Character).map((one) => one[field]),
    take: (label: string, more = {}, faces: number[] = []) =>
      band.act(
        takeTravelOffer,
        { id: band.all(TravelRoll).at(-1).id, key: label, label, ...more },
        scriptedChance(faces),
      ),
  };
}

test('four people on a three-day Journey use 12 rations on a 7-9', () => {
  const { band, id, food } = trek(20, { safe: true });
  band.act(passSafeDay, id);
  expect(food()).toBe(20);
  band.act(finishSafeJourney, id, scriptedChance([4, 4]));
  expect(food()).toBe(8);
  expect(() => band.act(finishSafeJourney, id)).toThrow('over');
});

test('riders take two days over three, and a Journey cut short pays for the days gone', () => {
  const riders = trek(20, { safe: true, pace: 1.5 });
  riders.band.act(finishSafeJourney, riders.id);
  expect(riders.food()).toBe(12);
  const { band, id, food } = trek(20, { safe: true });
  band.act(passSafeDay, id);
  band.act(stopJourney, id);
  expect(food()).toBe(16);
});

test('only the fed heal, by half rounded up, and a restless night takes it back', () => {
  const { band, id, each, take } = trek(3);
  band.act(makeCamp, { id }, scriptedChance([4, 4, 4, 4]));
  expect(each('hp')).toEqual([5, 5, 5, 1]);
  take('Someone has a restless night', { target: each('id')[1] });
  expect(each('hp')).toEqual([5, 1, 5, 1]);
});

test('in dry country the second night has no water and no healing', () => {
  const { band, id, each } = trek(20);
  band.act(setDryCountry, { id, dry: true });
  band.act(makeCamp, { id });
  band.act(makeCamp, { id });
  expect(each('hp')).toEqual([5, 5, 5, 5]);
});

test('a missed night marks XP for everyone, once', () => {
  const { band, id, each, take } = trek(20);
  band.act(makeCamp, { id }, scriptedChance([4, 4, 1, 1]));
  take('Everyone marks XP');
  expect(() => take('Everyone marks XP')).toThrow('already done');
  expect(each('xp')).toEqual([1, 1, 1, 1]);
});

test.each([
  ['Lost', 3],
  ['Time lost backtracking', 1.5],
])('%s: after two days, %d are left', (label, left) => {
  const { band, id, take } = trek(20);
  band.act(rollTravelMove, { id, move: 'wilds/navigate' }, scriptedChance([1, 1]));
  take(label);
  band.act(makeCamp, { id });
  band.act(makeCamp, { id });
  expect(band.get(Journey, id).left).toBe(left);
});

test('food is conserved and never negative', () => {
  const step = fc.tuple(fc.constantFrom('camp', 'forage', 'spoil', 'save'), fc.integer({ min: 1, max: 4 }));
  fc.assert(
    fc.property(fc.nat(20), fc.nat(6), fc.array(step, { maxLength: 12 }), (stock, carried, steps) => {
      const { band, id, food, each, take } = trek(stock);
      band.carry(each('id')[0], carried);
      let expected = stock + carried;
      for (const [what, face] of steps) {
        if (what === 'forage') {
          band.act(rollTravelMove, { id, move: 'wilds/forage' }, scriptedChance([6, 6]));
          take('Gather the rations', {}, [face]);
          expected += face;
        } else {
          const die = what === 'save' ? 6 : 1;
          band.act(makeCamp, { id, watched: false }, scriptedChance([die, die], seededChance('camp')));
          const eaten = Math.min(4, expected);
          expected -= eaten;
          if (what === 'spoil') take('1d4 rations spoil', {}, [face]);
          if (what === 'save') take('Save rations', { amount: face });
          expected += { camp: 0, spoil: -Math.min(face, expected), save: Math.min(face, eaten) }[what];
        }
        expect(food()).toBe(expected);
        expect(food()).toBeGreaterThanOrEqual(0);
      }
    }),
    { seed: 7, numRuns: 40 },
  );
});

test('a night in camp ends poison, though the poisoned do not heal', () => {
  const { band, id, each } = trek(20);
  band.act(addCondition, { ...AFFLICTIONS.Poison, party: band.party, who: band.all(Character)[0].id });
  band.act(makeCamp, { id }, { ...seededChance(''), die: (sides) => sides });
  expect([hasEffect(band, band.party, 'poison'), each('hp')]).toEqual([false, [1, 5, 5, 5]]);
});

test('a scout’s 10+ counts down from two choices, and a miss has no count', () => {
  const { band, id, take } = trek(9);
  const left = () => picksLeft(band.all(TravelRoll).at(-1));
  band.act(rollTravelMove, { id, move: 'wilds/scout-ahead' }, scriptedChance([6, 6]));
  expect(left()).toBe(2);
  take('A Discovery');
  expect(left()).toBe(1);
  take('The drop on what lies ahead');
  expect(left()).toBe(0);
  band.act(rollTravelMove, { id, move: 'wilds/navigate' }, scriptedChance([1, 1]));
  expect(left()).toBeUndefined();
});

test('a mule carries the party’s food against its Load, and takes it along when it goes', () => {
  const { band, each, food } = trek(0);
  band.act(addDependant, { name: 'Mule', rationsADay: 1 });
  const [{ id: mule }] = band.all(Dependant);
  band.act(edit(Dependant, mule, { mount: true, load: 20 }, 'A mount'), undefined);
  const { id } = band.act(addItem, { owner: each('id')[0], name: 'Oats' });
  band.act(changeItem, { id, weight: 21, unit: 'rations', uses: 30 });
  band.act(giveItem, { id, to: mule });
  expect(food()).toBe(30);
  expect(encumbrance(band, getCreature(band, mule))).toMatchObject({
    weight: 21,
    load: 20,
    text: 'Over Load.',
  });
  band.act(removeDependant, mule);
  expect(band.all(Item)).toEqual([]);
});

describe('a follower', () => {
  function withFollower(rations: number) {
    const t = trek(rations);
    const pim = addFollower(t.band, t.band.party, { tags: ['Guide (the Fens)'] });
    return {
      ...t,
      pim,
      hp: () => t.band.get(Follower, pim).hp,
      conditions: () => t.band.where(Condition, 'who', pim).map(({ name }) => name),
      roll(move, ...faces) {
        t.band.act(setRole, { id: t.id, move, who: pim });
        return t.band.act(rollTravelMove, { id: t.id, move }, scriptedChance(faces)).roll;
      },
    };
  }

  test('adds Quality in place of an ability, nothing to a plain roll, and marks no XP', () => {
    const { band, roll } = withFollower(20);
    expect([roll('wilds/navigate', 2, 3).band, roll('wilds/hunker-down', 2, 3).band]).toEqual([
      'partial',
      'miss',
    ]);
    const labels = travelRollOffers(band, band.all(TravelRoll).at(-1)).map(({ label }) => label);
    expect(labels).toEqual(['Worsening weather', 'Stay put', 'A Danger']);
  });

  test('heals half in camp, and can have the restless night', () => {
    const { band, id, pim, hp, take } = withFollower(20);
    band.act(makeCamp, { id }, scriptedChance([4, 4, 4, 4]));
    expect(hp()).toBe(4);
    const restless = travelRollOffers(band, band.all(TravelRoll).at(-1)).find(
      ({ effect }) => effect.does === 'restless',
    );
    expect(restless.question.options).toContainEqual([pim, 'Pim']);
    take('Someone has a restless night', { target: pim });
    expect(hp()).toBe(1);
  });

  test.each(['poisoned', 'hungry', 'thirsty'])('does not heal when %s', (trouble) => {
    const { band, id, pim, hp } = withFollower(20);
    if (trouble === 'poisoned')
      band.act(addCondition, { party: band.party, who: pim, name: 'Poison', effect: 'poison' });
    if (trouble === 'thirsty')
      band.act(edit(WildsTravel, band.all(WildsTravel)[0].id, { dry: true, water: 4 }, ''), undefined);
    band.act(makeCamp, { id, without: trouble === 'hungry' ? [pim] : [] });
    expect([hp(), band.all(Character)[0].hp]).toEqual([1, 5]);
  });

  test('can be hurt in a fall, weakened by weather and poisoned by food', () => {
    const { pim, roll, take, conditions } = withFollower(20);
    roll('wilds/navigate', 1, 1);
    expect(take('Someone falls and is hurt', { target: pim }).text).toBe('Navigate: Pim is injured');
    roll('wilds/forge-ahead', 3, 3);
    take('Go on, and become weak');
    roll('wilds/manage-provisions', 1, 1);
    take('Food poisoning: shaky and sick', { target: pim });
    expect(conditions()).toEqual(['Injured', 'Weak', 'Shaky', 'Sick']);
  });

  test('is weak until they eat 1 more ration', () => {
    const { band, pim, roll, take, conditions, food } = withFollower(20);
    roll('wilds/manage-provisions', 1, 1);
    take('Someone is weak until they eat 1 more ration', { target: pim });
    expect(conditions()).toEqual(['Weak until fed']);
    band.act(endTravelCondition, band.all(Condition)[0].id);
    expect([conditions(), food()]).toEqual([[], 19]);
  });
});

test('a stored roll names what it has taken by label, and offers the rest', () => {
  const { band, id, each, take } = trek(20);
  const stored = { journey: id, day: 1, move: 'wilds/navigate', who: each('id')[0], text: '', news: [] };
  band.act(
    (draft) => draft.add(TravelRoll, { ...stored, band: 'miss', taken: ['Mark XP', 'Followed'] }),
    undefined,
  );
  for (const label of ['Mark XP', 'Followed']) expect(() => take(label)).toThrow('already done');
  take('Lost');
  expect(hasEffect(band, band.party, 'lost')).toBe(true);
});

const change = (band, kind, id, patch) => band.act(edit(kind, id, patch, 'Edited'), undefined);
const quietCamp = (band, id, more = {}) => band.act(makeCamp, { id, ...more }, scriptedChance([4, 4, 6, 6]));
const setOut = (band) =>
  band.act(startWildsJourney, { party: band.party, name: 'Home', days: 3, safe: false, pace: 1 }).id;

describe('a result', () => {
  const kept = (band) => keptRollsOf(band, band.party);

  test('of Forage waits through camps and journeys, and goes at the camp after it is used', () => {
    const { band, id, food } = trek(20);
    const { roll } = band.act(rollTravelMove, { id, move: 'wilds/forage' }, scriptedChance([6, 6]));
    quietCamp(band, id);
    band.act(stopJourney, id);
    const next = setOut(band);
    quietCamp(band, next);
    expect(kept(band).map(({ move }) => move)).toEqual(['wilds/forage']);
    const label = 'Gather the rations';
    const { text } = band.act(takeTravelOffer, { id: roll.id, key: label, label }, scriptedChance([3]));
    expect([text, food()]).toEqual(['Forage: Foraged 3 rations', 20 - 4 - 4 + 3]);
    quietCamp(band, next);
    expect(kept(band)).toEqual([]);
  });

  test('keeps its XP until dismissed, but cannot slow a later day', () => {
    const { band, id, take } = trek(20);
    band.act(rollTravelMove, { id, move: 'wilds/navigate' }, scriptedChance([1, 1]));
    take('Followed');
    quietCamp(band, id);
    const labels = travelRollOffers(band, kept(band)[0]).map(({ label }) => label);
    expect(labels).toContain('Mark XP');
    expect(labels).not.toContain('Time lost backtracking');
    band.act(dismissRoll, kept(band)[0].id);
    expect(kept(band)).toEqual([]);
  });

  test.each([
    [['A Discovery'], 1],
    [['A Discovery', 'The drop on what lies ahead'], 0],
  ])('of two choices, with %j made, leaves %i to keep', (labels, left) => {
    const { band, id, take } = trek(20);
    band.act(rollTravelMove, { id, move: 'wilds/scout-ahead' }, scriptedChance([6, 6]));
    for (const label of labels) take(label);
    quietCamp(band, id);
    expect(kept(band)).toHaveLength(left);
  });
});

test('being lost or followed ends with the journey, and an injury does not', () => {
  const { band, id, each, take } = trek(20);
  band.act(rollTravelMove, { id, move: 'wilds/navigate' }, scriptedChance([1, 1]));
  for (const label of ['Lost', 'Followed', 'Worsening weather']) take(label);
  take('Someone falls and is hurt', { target: each('id')[0] });
  band.act(stopJourney, id);
  expect(band.all(Condition).map(({ name }) => name)).toEqual(['Injured']);
  const next = setOut(band);
  quietCamp(band, next);
  expect(band.get(Journey, next).left).toBe(2);
});

test('Gloom reads with one stop, and stops building when the journey ends', () => {
  const { band, id } = trek(40, { safe: true });
  band.act(enterCoast, undefined);
  expect(band.act(finishSafeJourney, id).text).toMatch(
    /[^.]\. Gloom 4[^.]*\. Gloom 8[^.]*\. Gloom 12[^.]*\.$/,
  );
  quietCamp(band, setOut(band));
  expect([currentGloom(band), band.all(ShroudedPlace)[0].level]).toEqual([undefined, 12]);
});

test('a dungeon’s Gloom stays on arrival, and is left on setting out', () => {
  const { band, id } = trek(20);
  band.act(shroudDungeon, { id: 'crypt', name: 'The Crypt' });
  band.act(stopJourney, id);
  expect(currentGloom(band).place.name).toBe('The Crypt');
  setOut(band);
  expect(currentGloom(band)).toBeUndefined();
});

test.each([1, 4])('%i dying neither heal nor roll at camp, and owe a Last Breath', (dying) => {
  const { band, id, each } = trek(20);
  for (const who of each('id').slice(0, dying)) change(band, Character, who, { level: 1, hp: 0 });
  expect(quietCamp(band, id).text).toContain('Hilda is dying, and owes a Last Breath.');
  expect(each('hp')).toEqual(dying === 1 ? [0, 5, 5, 5] : [0, 0, 0, 0]);
  expect(rollersIn(band, band.party, 'wilds/navigate')).toHaveLength(4 - dying);
});

test.each([
  ['wilds/scout-ahead', 'Guide (the Fens)', 'Self-sufficient'],
  ['wilds/navigate', 'Guide (the Fens)', 'Self-sufficient'],
  ['wilds/forage', 'Self-sufficient', 'Guide (the Fens)'],
])('a follower rolls %s only as %s', (move, tag, other) => {
  const { band, id } = trek(20);
  const who = addFollower(band, band.party, { tags: [tag] });
  band.act(setRole, { id, move, who });
  expect(band.act(rollTravelMove, { id, move }).roll.who).toBe(who);
  change(band, Follower, who, { tags: [other] });
  expect(band.act(rollTravelMove, { id, move }).roll.who).not.toBe(who);
  expect(() => band.act(setRole, { id, move, who })).toThrow('A follower needs the');
});

test.each([
  [1, false],
  [9, true],
])('with %i rations, a camp opens a provision', (rations, provision) => {
  const { band, id, each } = trek(rations);
  change(band, Party, band.party, { provisions: 1 });
  expect(mealCost(foodSupplyOf(band, band.party), { provision })).toEqual({
    opensProvision: true,
    rations: 0,
    lacking: 0,
  });
  quietCamp(band, id, { provision });
  expect(band.get(Party, band.party)).toMatchObject({ rations, provisions: 0 });
  expect(each('hp')).toEqual([5, 5, 5, 5]);
});

test('a safe Journey counts provisions as food', () => {
  const { band, id } = trek(4, { safe: true });
  change(band, Party, band.party, { provisions: 2 });
  expect(band.act(finishSafeJourney, id).text).toContain('Ate 4 rations and 2 provisions in 3 days. ');
});

test('a night on a safe route ends poison after one roll, and lets a follower be paid again', () => {
  const { band, id, each } = trek(20, { safe: true });
  const pim = addFollower(band, band.party, { paid: true });
  band.act(addCondition, { ...AFFLICTIONS.Poison, party: band.party, who: each('id')[0] });
  band.act(passSafeDay, id, scriptedChance([5]));
  expect(band.all(Condition)).toMatchObject([{ damage: 5, over: true }]);
  expect(band.get(Follower, pim).paid).toBe(false);
});
