import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Condition } from '../../../src/characters/conditions/records';
import {
  addCondition,
  conditionsOf,
  hasEffect,
  markDeprived,
  stopCondition,
} from '../../../src/characters/conditions/rules/conditions';
import { rollNow } from '../../../src/characters/conditions/rules/time';
import { Character, NEW_CHARACTER_FIELDS, Party } from '../../../src/characters/party/records';
import { killCharacter } from '../../../src/characters/party/rules/death';
import { AFFLICTIONS, DROWNING, LIGHTS } from '../../../src/content/kuyama/hazards/hazards';
import { scriptedChance, seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { fall, rollFear, sleepItOff, takeDamage, wait } from '../../../src/travel/hazards/rules/actions';

const [TORCH, , LANTERN] = LIGHTS;

function olo(preset?) {
  const game = new MemoryStore();
  const { party, who } = game.act((draft) => {
    const party = draft.add(Party, { name: 'Us', rations: 0 }).id;
    const scores = { str: 9, dex: 9, con: 9, int: 9, wis: 9, cha: 9, hp: 10, maxHp: 10, load: 4, damage: 4 };
    const words = { name: 'Olo', player: '', occupation: '', gender: '', looks: '', personality: '' };
    const { id } = draft.add(Character, {
      ...NEW_CHARACTER_FIELDS,
      ...scores,
      ...words,
      party,
      icon: 'gi:pig',
      race: 'human',
      rationsADay: 1,
    });
    return { text: '', party, who: id };
  }, undefined);
  if (preset) game.act(addCondition, { party, who, ...preset });
  const pass = (span, ...faces) => game.act(wait, { party, span }, scriptedChance(faces)).text;
  return { game, party, who, pass, it: () => game.all(Condition)[0] };
}

test('a lantern is rolled once an hour, however the hour is made up', () => {
  const { pass, it } = olo(LANTERN);
  for (let stretch = 0; stretch < 5; stretch++) pass('10 min');
  expect(pass('10 min', 2)).toBe('10 min passed. Olo: Lantern goes out. No light is left.');
  expect(it()).toBeUndefined();
});

test('an endangered torch survives a 3', () => {
  const { game, it } = olo(TORCH);
  expect(game.act(rollNow, it().id, scriptedChance([3])).text).toBe('Olo: Torch holds.');
});

test('a day asks for no dice for lights, but six hours of a lantern do', () => {
  for (const light of LIGHTS) expect(olo(light).pass('Day')).toContain('goes out');
  expect(olo(LANTERN).pass('6 hours', 3, 3, 3, 4, 4, 4)).toBe('6 hours passed.');
  expect(() => olo(LANTERN).pass('6 hours')).toThrow('no face left');
});

test('drowning is rolled only until it would be fatal, and its die never drops', () => {
  const { pass, it } = olo(DROWNING);
  pass('Day', 1, 4, 5);
  expect(it()).toMatchObject({ damage: 10, die: 6 });
});

test('poison does its roll, steps down, and comes off HP only when asked', () => {
  const { game, who, pass, it } = olo(AFFLICTIONS.Poison);
  expect(pass('Hour', 2)).toContain('does 2 damage and drops to d6');
  pass('Hour', 5);
  expect(game.get(Character, who).hp).toBe(10);
  game.act(takeDamage, it().id);
  expect([game.get(Character, who).hp, it().damage]).toEqual([3, 0]);
});

test('sleep ends poison after one roll, and leaves disease', () => {
  const { game, party, who, it } = olo(AFFLICTIONS.Poison);
  game.act(addCondition, { party, who, ...AFFLICTIONS.Disease });
  game.act(sleepItOff, party, scriptedChance([7]));
  expect(it()).toMatchObject({ over: true, damage: 7 });
  expect(['poison', 'disease'].map((effect) => hasEffect(game, party, effect))).toEqual([false, true]);
});

test('a treated disease keeps its tally and does no more', () => {
  const { game, pass, it } = olo(AFFLICTIONS.Disease);
  pass('Day', 3);
  game.act(stopCondition, it().id);
  pass('Day');
  expect(it()).toMatchObject({ damage: 3, harms: 'Grit' });
});

test('deprivation costs Grit from the fourth day, and a good day ends it', () => {
  const { game, party, who, pass, it } = olo();
  for (const faces of [[], [], [], [3], [1]]) {
    game.act(markDeprived, [who]);
    game.act(markDeprived, [who]);
    pass('Day', ...faces);
  }
  expect(it()).toMatchObject({ run: 5, damage: 4 });
  pass('Day');
  expect(hasEffect(game, party, 'exhausted')).toBe(false);
});

test('a 7 m fall is 3d6, halved by a test', () => {
  const { game, party, who, it } = olo();
  game.act(fall, { party, who, metres: 7, passed: true }, scriptedChance([6, 4, 1]));
  expect(it().damage).toBe(5);
  expect(() => game.act(fall, { party, metres: 201, passed: false })).toThrow('2 to 200');
  expect(game.act(fall, { party, metres: 200, passed: false }).text).toMatch(/\d{3} damage/);
});

test('fear follows its table, and the dead have no conditions', () => {
  const { game, party, who } = olo();
  for (const face of [1, 3, 4, 5, 6]) game.act(rollFear, { party, who }, scriptedChance([face]));
  expect(conditionsOf(game, party).map(({ name }) => name)).toEqual([
    'Panicking',
    'Laughing',
    'Enraged',
    'Sobbing',
  ]);
  game.act(killCharacter, { id: who });
  expect(conditionsOf(game, party)).toEqual([]);
});

test('a condition lasts exactly its days, however the time is cut', () => {
  const hours = { Hour: 1, '6 hours': 6, Day: 24 };
  const spans = fc.array(fc.constantFrom(...Object.keys(hours)), { maxLength: 12 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 4 }), spans, (until, steps) => {
      const { game, party } = olo({ name: 'Half speed', effect: 'half-speed', until });
      for (const span of steps) game.act(wait, { party, span }, seededChance(span));
      const passed = steps.reduce((all, span) => all + hours[span], 0);
      expect(hasEffect(game, party, 'half-speed')).toBe(passed < until * 24);
    }),
    { seed: 1, numRuns: 50 },
  );
});
