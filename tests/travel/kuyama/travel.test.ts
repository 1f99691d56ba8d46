import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addCondition, conditionsOf } from '../../../src/characters/conditions/rules/conditions';
import { buy } from '../../../src/characters/gear/rules/buying';
import {
  Character,
  Dependant,
  Item,
  NEW_CHARACTER_FIELDS,
  Party,
} from '../../../src/characters/party/records';
import { getCreature } from '../../../src/characters/party/rules/creatures';
import { foodSupplyOf } from '../../../src/characters/party/rules/food';
import { AFFLICTIONS } from '../../../src/content/kuyama/hazards/hazards';
import { edit } from '../../../src/engine/action';
import { scriptedChance, seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { textOf } from '../../../src/engine/tables/result';
import { Chase, Runner } from '../../../src/travel/chase/records';
import { playRound } from '../../../src/travel/chase/rules/turn';
import { Journey } from '../../../src/travel/journey/records';
import { KuyamaTravel } from '../../../src/travel/kuyama/records';
import { arrive, hungryTonight, makeCamp } from '../../../src/travel/kuyama/rules/camp';
import {
  navigate,
  reviseRoll,
  rollDay,
  setFlag,
  startKuyamaJourney,
} from '../../../src/travel/kuyama/rules/day';
import { dailyOffers, takeDailyOffer } from '../../../src/travel/kuyama/rules/effects';
import { dismissResult, keptOffers, takeKeptOffer } from '../../../src/travel/kuyama/rules/kept-results';
import { forecastJourney, navigatesAtDisadvantage } from '../../../src/travel/kuyama/rules/pace';
import { stopJourney } from '../../../src/travel/wilds/rules/camp';
import { addFollower } from '../follower';

const WAY = { pace: 'foot', ground: 'unknown', season: 0 } as const;
const PERSON = {
  ...NEW_CHARACTER_FIELDS,
  player: '',
  occupation: '',
  icon: 'gi:run',
  race: 'human',
  gender: '',
  str: 9,
  dex: 9,
  con: 9,
  int: 9,
  wis: 9,
  cha: 9,
  hp: 9,
  maxHp: 9,
  load: 4,
  damage: 4,
  rationsADay: 1,
  looks: '',
  personality: '',
} as const;

/** Two people and a mule, who eat 3 rations a day, with 1,000 km to go. */
function trek(way = {}, rations = 30, provisions = 0) {
  const game = new MemoryStore();
  const change = (step) => game.act((draft) => ({ text: '', made: step(draft) }), undefined).made;
  const party = change((draft) => {
    const { id } = draft.add(Party, { name: 'Us', rations, provisions });
    for (const name of ['Ana', 'Bo']) draft.add(Character, { ...PERSON, party: id, name });
    draft.add(Dependant, { party: id, name: 'Mule', rationsADay: 1, mount: true });
    return id;
  });
  game.act(startKuyamaJourney, { ...WAY, ...way, name: 'There', km: 1000 });
  const { id } = game.all(KuyamaTravel)[0];
  const offers = (cause) => dailyOffers(game, game.get(KuyamaTravel, id), cause);
  return {
    game,
    id,
    party,
    offers,
    note: (patch) => change((draft) => draft.update(KuyamaTravel, id, patch)),
    roll: (...faces) => game.act(rollDay, { id }, scriptedChance(faces)),
    lose: (...faces) => game.act(navigate, { id, passed: false }, scriptedChance(faces)),
    take: (cause, at = 0) => game.act(takeDailyOffer, { id, cause, ...offers(cause)[at] }),
    food: () => foodSupplyOf(game, party),
    conditions: () => conditionsOf(game, party),
    /** Gives the day's kilometres. */
    camp() {
      const { left } = game.all(Journey)[0];
      game.act(makeCamp, id);
      return left - game.all(Journey)[0].left;
    },
  };
}

test.each(Object.entries({ foot: 20, mules: 25, canoe: 40, horse: 50, tradeboat: 150 }))(
  '%s makes %i km, halved by terrain and doubled by pushing',
  (pace, km) => {
    const t = trek({ pace });
    expect(t.camp()).toBe(km);
    t.note({ push: true });
    expect(t.camp()).toBe(km * 2);
    expect(t.conditions().map(({ effect }) => effect)).toEqual(['exhausted', 'exhausted']);
    t.note({ rough: true });
    expect(t.camp()).toBe(km / 2);
  },
);

test('the forecast rounds days up and counts the shortfall', () => {
  expect(forecastJourney({ ...WAY, pace: 'mules', rough: true }, 60, 3)).toMatchObject({ days: 5, short: 2 });
  expect(forecastJourney({ ...WAY, ground: 'safe' }, 60, 0)).toMatchObject({ days: 3, short: 0 });
});

test('a stormy season stops at the last row, which offers half speed for one day', () => {
  const t = trek({ season: 2 });
  t.roll(8, 2);
  expect(textOf(t.game.get(KuyamaTravel, t.id).weather)).toBe('Treacherous');
  t.take('weather');
  expect([t.camp(), t.camp()]).toEqual([10, 20]);
});

test('a lost day goes nowhere, spoils food once, and hampers the next day only', () => {
  const t = trek({}, 30, 1);
  t.lose(1, 2);
  expect(t.offers('deprivation').map(({ label }) => label)).toEqual(['Lose 2 rations', 'Lose 1 provision']);
  t.take('deprivation');
  expect(t.offers('deprivation')).toEqual([]);
  expect([t.camp(), t.food().rations, navigatesAtDisadvantage(t.game, t.party)]).toEqual([0, 25, true]);
  expect([t.camp(), navigatesAtDisadvantage(t.game, t.party)]).toEqual([20, false]);
});

test('mud halves the day after, even two days running, and a shortcut doubles today', () => {
  const t = trek();
  const days = [8, 8, 9, 9].map((event) => {
    t.roll(3, event);
    t.take('event');
    return t.camp();
  });
  expect(days).toEqual([20, 10, 20, 40]);
});

test.each([
  ['horse', [100, 20, 20]],
  ['canoe', [80, 0, 40]],
])('a failed push by %s costs the days after', (pace, days) => {
  const t = trek({ pace });
  t.note({ push: true, handled: false });
  t.take('push');
  expect([t.camp(), t.camp(), t.camp()]).toEqual(days);
});

test('rations go first, then provisions, then someone goes without', () => {
  const t = trek({}, 5, 1);
  expect(t.food().days).toBe(2);
  for (const left of [
    [2, 1],
    [2, 0],
    [0, 0],
  ]) {
    t.camp();
    expect([t.food().rations, t.food().provisions]).toEqual(left);
  }
  expect(t.conditions().map(({ who }) => who)).toEqual([t.game.all(Dependant)[0].id]);
});

test('the quakes are a daily d4 of Quick', () => {
  const t = trek();
  t.lose(10);
  t.take('deprivation');
  expect(t.conditions()).toMatchObject([{ effect: 'disease', die: 4, every: 'day', harms: 'Quick' }]);
});

test.each(['foot', 'canoe'])(
  'every consequence by %s can be applied, and then is no longer offered',
  (pace) => {
    for (let face = 1; face <= 10; face++) {
      const t = trek({ pace });
      t.roll(7, face, 2);
      t.lose(face, 2);
      for (const cause of ['weather', 'event', 'deprivation']) {
        for (let taps = 0; taps < 4 && t.offers(cause).length > 0; taps++) t.take(cause);
        expect(t.offers(cause)).toEqual([]);
      }
      expect(t.camp()).toBe(0);
    }
  },
);

test('camp charges at most one meal, and none after a forage or on safe roads', () => {
  const day = fc.record({
    foraged: fc.boolean(),
    provision: fc.boolean(),
    push: fc.boolean(),
    ground: fc.constantFrom('safe', 'unknown', 'shrouded'),
  });
  fc.assert(
    fc.property(fc.nat(12), fc.nat(2), fc.array(day, { maxLength: 8 }), (rations, provisions, days) => {
      const t = trek({}, rations, provisions);
      for (const [at, today] of days.entries()) {
        const before = t.food();
        t.note({ ...today });
        t.game.act(makeCamp, t.id, seededChance(`${at}`));
        const used = [before.rations - t.food().rations, before.provisions - t.food().provisions];
        if (today.foraged || today.ground === 'safe') expect(used).toEqual([0, 0]);
        else if (before.provisions > 0 && (today.provision || before.rations < 3))
          expect(used).toEqual([0, 1]);
        else expect(used).toEqual([Math.min(3, before.rations), 0]);
      }
    }),
    { seed: 7, numRuns: 60 },
  );
});

test('rolling a result again withdraws its effects, and leaves those of the others', () => {
  const t = trek();
  t.roll(7, 9);
  t.lose(1, 2);
  for (const cause of ['weather', 'event', 'deprivation']) t.take(cause);
  const again = (roll, path, ...faces) =>
    t.game.act(reviseRoll, { id: t.id, roll, path, revision: { how: 'roll' } }, scriptedChance(faces));
  expect(t.food().rations).toBe(28);
  again('deprivation', [0], 3);
  expect([t.food().rations, t.offers('deprivation')[0].label]).toEqual([30, 'Lose 3 rations']);
  t.take('deprivation');
  t.game.act(navigate, { id: t.id, passed: true });
  expect([t.food().rations, t.conditions().length]).toEqual([30, 1]);
  again('weather', [], 3);
  expect([t.conditions(), t.camp()]).toEqual([[], 40]);
});

test('a push that turns out to have passed lames no mount', () => {
  const t = trek({ pace: 'horse' });
  t.note({ push: true, handled: false });
  t.take('push');
  t.game.act(setFlag, { id: t.id, flag: 'handled', on: true, text: '' });
  expect([t.game.all(Dependant)[0].lamed, t.camp(), t.camp()]).toEqual([undefined, 100, 50]);
});

test('a day stored with taken keys and no `applied` offers the rest, and can be rolled again', () => {
  const t = trek();
  t.roll(3, 9);
  t.lose(10);
  t.note({
    taken: [`deprivation/0/${t.game.all(Character)[0].id}`, 'event/0/'],
    applied: undefined,
    times: 2,
  });
  expect([t.offers('event'), t.offers('deprivation').map(({ label }) => label)]).toEqual([
    [],
    ['Bo: The quakes'],
  ]);
  t.game.act(
    reviseRoll,
    { id: t.id, roll: 'event', path: [], revision: { how: 'roll' } },
    scriptedChance([2]),
  );
  t.game.act(navigate, { id: t.id, passed: true });
  expect(t.camp()).toBe(20);
});

test('a follower finds and loses items, falls ill, tires and is chased as a character is', () => {
  const t = trek();
  const pim = addFollower(t.game, t.party);
  const take = (cause, label) =>
    t.take(
      cause,
      t.offers(cause).findIndex((offer) => offer.label === label),
    );
  const nextDay = () => t.note({ taken: [], applied: [], navigated: undefined });
  t.roll(3, 5);
  take('event', 'Pim takes: Gold-threaded quartz skull');
  expect(t.game.where(Item, 'owner', pim)).toHaveLength(1);
  t.lose(6);
  take('deprivation', 'Pim loses: Gold-threaded quartz skull');
  expect(t.game.where(Item, 'owner', pim)).toEqual([]);
  nextDay();
  t.lose(10);
  take('deprivation', 'Pim: The quakes');
  expect(t.conditions()).toMatchObject([{ who: pim, effect: 'disease' }]);
  nextDay();
  t.lose(7);
  take('deprivation', 'Start a chase: Inkbats');
  expect(t.game.all(Runner).map(({ character }) => character)).toContain(pim);
  t.note({ push: true });
  t.camp();
  expect(t.conditions()).toContainEqual(expect.objectContaining({ who: pim, effect: 'exhausted' }));
});

test('one of a stack that is lost takes its uses with it', () => {
  const t = trek();
  t.game.act(buy, { buyer: t.game.all(Character)[0].id, name: 'Bandages', price: 0, quantity: 2 });
  t.roll(3, 5);
  t.lose(6);
  t.take('deprivation', 0);
  expect(t.game.all(Item)).toMatchObject([{ quantity: 1, uses: 3 }]);
});

test('a stored choice of who goes without may name a follower by the record that eats for them', () => {
  const t = trek({}, 3);
  const pim = addFollower(t.game, t.party);
  t.note({ without: [getCreature(t.game, pim).eaterId] });
  expect(hungryTonight(t.game, t.game.get(KuyamaTravel, t.id), t.party)).toEqual([pim]);
});

const pick = (t, roll, total) =>
  t.game.act(reviseRoll, { id: t.id, roll, path: [], revision: { how: 'pick', total } });
const keptIn = (t) => t.game.get(KuyamaTravel, t.id).kept ?? [];

test('picking a result again takes back its condition and its chase, unless the chase has been played', () => {
  for (const played of [false, true]) {
    const t = trek();
    t.lose(5);
    t.take('deprivation');
    t.take('deprivation');
    if (played) t.game.act(playRound, t.game.all(Chase)[0].id);
    pick(t, 'deprivation', 3);
    expect([t.conditions(), t.game.all(Chase).length, t.game.all(Runner).length]).toEqual(
      played ? [[], 1, 3] : [[], 0, 0],
    );
  }
});

test.each([
  ['camp', (t) => t.camp()],
  ['arrival', (t) => t.game.act(arrive, t.game.all(Journey)[0].id)],
  ['an early end', (t) => t.game.act(stopJourney, t.game.all(Journey)[0].id)],
])('unused results outlast %s, until they are taken or dismissed', (_, endDay) => {
  const t = trek();
  t.roll(3, 7);
  t.take('event');
  t.lose(10);
  endDay(t);
  const [offer, ...others] = keptOffers(t.game, t.game.get(KuyamaTravel, t.id), keptIn(t)[0]);
  expect(others.map(({ label }) => label)).toEqual(['Bo takes: Healing herbs']);
  const { text } = t.game.act(takeKeptOffer, { id: t.id, day: 1, roll: 'event', ...offer });
  expect([text, t.game.all(Item).length]).toEqual(['Event in unknown lands: Ana takes: Healing herbs', 1]);
  expect(keptIn(t).map(({ roll }) => roll)).toEqual(['deprivation']);
  t.game.act(dismissResult, { id: t.id, day: 1, roll: 'deprivation' });
  expect(keptIn(t)).toEqual([]);
});

test('a result that was used, or was only for its day, is not kept', () => {
  const t = trek();
  t.roll(7, 9);
  t.lose(10);
  t.take('deprivation');
  t.camp();
  expect(keptIn(t)).toEqual([]);
});

test('being lost and mud end with the journey', () => {
  const t = trek();
  t.roll(3, 8);
  t.take('event');
  t.lose(3);
  t.camp();
  expect(t.conditions().map(({ effect }) => effect)).toEqual(['mud', 'lost']);
  t.game.act(arrive, t.game.all(Journey)[0].id);
  expect(t.conditions()).toEqual([]);
});

test('sleep ends hourly poison after one roll, and the dying owe a Last Breath', () => {
  const t = trek();
  const [ana, bo] = t.game.all(Character);
  t.game.act(addCondition, { ...AFFLICTIONS.Poison, party: t.party, who: ana.id });
  t.game.act(edit(Character, bo.id, { level: 1, hp: 0 }, 'Dying'), undefined);
  expect(t.game.act(makeCamp, t.id, scriptedChance([5])).text).toContain(
    'Bo is dying, and owes a Last Breath.',
  );
  expect(t.conditions()).toMatchObject([{ damage: 5, over: true }]);
  expect(t.game.get(Character, bo.id).hp).toBe(0);
});

test('an event’s chase enters a follower at their own Speed, and none at 0 HP', () => {
  const t = trek();
  const pim = addFollower(t.game, t.party);
  addFollower(t.game, t.party, { hp: 0 });
  t.lose(7);
  t.take('deprivation');
  // 10, and 2 for each point of Quality.
  expect(t.game.where(Runner, 'name', 'Pim')).toMatchObject([{ character: pim, speed: 14 }]);
});
