import { currentJourney } from '../../../src/travel/journey/rules/journey';
import { dailyOffers } from '../../../src/travel/kuyama/rules/effects';
import { keptOffers } from '../../../src/travel/kuyama/rules/kept-results';
import { PACES } from '../../../src/travel/kuyama/rules/pace';
import { travelRollOffers } from '../../../src/travel/wilds/rules/effects';
import { rollersIn } from '../../../src/travel/wilds/rules/roll';
import type { Steps, Walker } from '../walker';

const MOVES = 'scout-ahead navigate manage-provisions forage stay-sharp hunker-down forge-ahead'.split(' ');

const move = (w: Walker) => `wilds/${w.any(MOVES)}`;
const ends = (w: Walker) => ({ from: w.maybe(() => w.id('place')), to: w.maybe(() => w.id('place')) });
const settings = (w: Walker) => ({
  pace: w.key(PACES),
  ground: w.any(['safe', 'unknown', 'shrouded']),
  season: w.int(0, 2),
  rough: w.yes(),
});

/** The party's journey by this procedure. One by the other is ended for it. */
function journey(w: Walker, procedure: string): string {
  const now = currentJourney(w.records);
  if (now?.procedure === procedure) return now.id;
  if (now) w.play('wilds/stopJourney', now.id);
  w.play(procedure === 'wilds' ? 'wilds/startWildsJourney' : 'kuyama/startKuyamaJourney');
  return currentJourney(w.records).id;
}
const wildsJourney = (w: Walker) => journey(w, 'wilds');
const safeJourney = (w: Walker) => w.one('trek', { journey: wildsJourney(w), safe: true }).journey;
const kuyamaDay = (w: Walker) => w.one('kuyama-trail', { journey: journey(w, 'kuyama') });

/** A day is lost first, as most deprivations can be kept. */
function keptResult(w: Walker) {
  const { id, navigated } = kuyamaDay(w);
  if (navigated !== false) w.play('kuyama/navigate', { id, passed: false });
  w.play('kuyama/makeCamp', id);
  const travel = w.one('kuyama-trail', ({ kept }) => kept?.length);
  return [travel, w.any(travel.kept)];
}

export const steps: Steps = {
  wilds: {
    startWildsJourney: (w) => ({
      party: w.party,
      name: w.text(),
      days: w.int(0, 5),
      safe: w.yes(0.4),
      pace: w.any([1, 1.5, 2]),
      ...ends(w),
    }),
    setDryCountry: (w) => ({ id: wildsJourney(w), dry: w.yes() }),
    setRole(w) {
      const role = { id: wildsJourney(w), move: move(w) };
      return { ...role, who: w.any(rollersIn(w.records, w.party, role.move)).id };
    },
    dismissRoll: (w) => w.id('travel-roll'),
    rollTravelMove: (w) => ({ id: wildsJourney(w), move: move(w) }),
    takeTravelOffer(w) {
      const roll = w.one('travel-roll');
      const { key, label, question } = w.any(travelRollOffers(w.records, roll));
      return {
        id: roll.id,
        key,
        label,
        target: question?.options && w.any(question.options)[0],
        amount: w.int(1, 3),
      };
    },
    endTravelCondition(w) {
      w.play('conditions/addCondition', { party: w.party, name: 'Lost', effect: 'lost' });
      return w.id('condition', ({ effect }) => effect === 'lost' || effect === 'famished');
    },
    makeCamp: (w) => ({ id: wildsJourney(w), watched: w.yes(0.8), provision: w.yes() }),
    passSafeDay: safeJourney,
    finishSafeJourney: safeJourney,
    stopJourney: (w) => w.id('journey', { over: false }),
  },
  journey: { endJourney: (w) => w.id('journey', { over: false }) },
  kuyama: {
    startKuyamaJourney: (w) => ({ name: w.text(), km: w.any([0, 25, 140]), ...settings(w), ...ends(w) }),
    changeSettings: (w) => ({ id: kuyamaDay(w).id, settings: settings(w) }),
    rollDay: (w) => ({ id: kuyamaDay(w).id, tables: w.tables }),
    navigate: (w) => ({ id: kuyamaDay(w).id, passed: w.yes() }),
    setFlag: (w) => ({
      id: kuyamaDay(w).id,
      flag: w.any(['push', 'handled', 'foraged', 'dry']),
      on: w.yes(),
      text: 'Set',
    }),
    reviseRoll(w) {
      const today = kuyamaDay(w);
      const roll = w.any(['weather', 'event', 'deprivation'].filter((part) => today[part]));
      return { id: today.id, roll, ...w.revising(today[roll]) };
    },
    takeDailyOffer(w) {
      const today = kuyamaDay(w);
      const offers = ['weather', 'event', 'deprivation', 'push'].flatMap((cause) =>
        dailyOffers(w.records, today, cause).map(({ key, label, target }) => ({ cause, key, label, target })),
      );
      return { id: today.id, ...w.any(offers) };
    },
    makeCamp: (w) => kuyamaDay(w).id,
    arrive: (w) => kuyamaDay(w).journey,
    takeKeptOffer(w) {
      const [travel, kept] = keptResult(w);
      const { key, label, target } = w.any(keptOffers(w.records, travel, kept));
      return { id: travel.id, day: kept.day, roll: kept.roll, key, label, target };
    },
    dismissResult(w) {
      const [{ id }, { day, roll }] = keptResult(w);
      return { id, day, roll };
    },
  },
};
