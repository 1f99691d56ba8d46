import { FLICKERS } from '../../../src/characters/conditions/rules/lights';
import { creaturesIn, findCreature } from '../../../src/characters/party/rules/creatures';
import { BLANK_PLACE, COAST } from '../../../src/content/kuyama/gloom/places';
import { AFFLICTIONS, DARKNESS, DROWNING, LIGHTS } from '../../../src/content/kuyama/hazards/hazards';
import { MANEUVERS, runnersInReach } from '../../../src/travel/chase/rules/maneuvers';
import { catchersOf, corneredQuarries } from '../../../src/travel/chase/rules/round';
import { runnersOf, whoseTurn } from '../../../src/travel/chase/rules/runners';
import { runnersFrom } from '../../../src/travel/chase/rules/setup';
import { DURATIONS } from '../../../src/travel/hazards/rules/actions';
import type { Steps, Walker } from '../walker';

const PRESETS = [...LIGHTS, DARKNESS, DROWNING, ...Object.values(AFFLICTIONS)];

const shrouded = (w: Walker) => w.id('shrouded-place');
const victim = (w: Walker) => ({
  party: w.party,
  who: w.maybe(() => w.any(creaturesIn(w.records, w.party)).id),
});
const light = (w: Walker) => w.id('condition', { effect: 'light' });
const chase = (w: Walker) => w.id('chase', { over: false });
const side = (w: Walker) => w.any(['quarry', 'pursuer']);
const stranger = (w: Walker) => ({
  name: w.name(),
  side: side(w),
  speed: w.int(5, 15),
  rate: w.maybe(() => w.int(0, 4)),
});
const test = (w: Walker, { character }) => (findCreature(w.records, character) ? 'dex' : w.yes());

export const steps: Steps = {
  gloom: {
    addPlace: (w) => ({ ...BLANK_PLACE, name: w.name() }),
    copyPlace: (w) => w.maybe(() => w.one('shrouded-place')) ?? COAST,
    enterCoast: () => {},
    shroudDungeon: (w) => w.one(w.any(['depths', 'tarot-dungeon'])),
    enterPlace: shrouded,
    leavePlace: () => {},
    passGloomTime: (w) => ({ id: shrouded(w), minutes: w.any([10, 60, 1440]) }),
    shiftGloom: (w) => ({ id: shrouded(w), by: w.int(-1, 9), why: w.text() }),
    disperse: (w) => ({ id: shrouded(w) }),
    setComplication: (w) => ({ id: shrouded(w), index: w.int(0, 1), active: w.yes(0.7) }),
    rollGloomEvent: (w) => ({
      id: w.maybe(() => shrouded(w)),
      pick: w.maybe(() => ({ face: w.int(1, 4), column: w.any(['clear', 'shrouded']) })),
      tables: w.tables,
    }),
    revisePlace(w) {
      const table = w.maybe(() => w.id('own-table')) ?? 'wilds/danger';
      const patch = w.any([
        { die: w.any([4, 20]) },
        { hours: w.int(1, 9) },
        { clearTable: table },
        { shroudedTable: table },
      ]);
      return { id: shrouded(w), what: 'rules', patch: () => patch };
    },
    deletePlace: shrouded,
  },
  conditions: {
    addCondition: (w) => ({
      ...victim(w),
      ...(w.yes(0.8) ? w.any(PRESETS) : { name: w.name(), until: w.int(1, 3) }),
    }),
    rollNow: (w) => w.id('condition', ({ die }) => die),
    stopCondition: (w) => w.id('condition'),
    removeCondition: (w) => w.id('condition'),
    addLight: (w) => ({ name: w.key(FLICKERS) }),
    setFlickers: (w) => ({ id: light(w), flickers: w.int(0, 2) }),
    putOutLight: light,
  },
  hazards: {
    wait: (w) => ({ party: w.party, span: w.key(DURATIONS) }),
    sleepItOff: (w) => w.party,
    startDrowning(w) {
      w.play('conditions/addCondition', { ...victim(w), ...AFFLICTIONS.Sinking });
      return w.id('condition', { effect: 'breath' });
    },
    rollFear: victim,
    fall: (w) => ({ ...victim(w), metres: w.int(2, 9), passed: w.yes() }),
    takeDamage: (w) => w.id('condition', ({ harms, damage }) => harms === 'HP' && damage),
  },
  chase: {
    startChase: (w) => ({
      contest: w.any(['chase', 'chase', 'race']),
      stages: [{ target: w.int(3, 9) }, ...w.some([{ target: w.int(1, 9), complication: w.name() }])],
      lead: w.int(0, 2),
      tested: w.yes(),
      entrants: [
        ...(w.maybe(() => w.some(runnersFrom(w.records, w.party))) ?? []).map((one) => ({
          ...one,
          side: side(w),
        })),
        { ...stranger(w), side: 'quarry' },
        { ...stranger(w), side: 'pursuer' },
      ],
    }),
    takeTurn(w) {
      const id = chase(w);
      const runners = runnersOf(w.records, id);
      const attempt = w.maybe(() => {
        const [runner, maneuver] = [w.need(whoseTurn(runners)), w.key(MANEUVERS)];
        const reach = w.need(runnersInReach(maneuver, runner, runners));
        return { maneuver, test: test(w, runner), target: reach[0]?.id };
      });
      return { chase: id, hold: !attempt && w.yes(0.2), attempt };
    },
    playRound: chase,
    testCatch(w) {
      const id = w.id('chase', { over: false, tested: true });
      w.play('chase/playRound', id);
      const runners = runnersOf(w.records, id);
      const quarry = w.any(corneredQuarries(w.one('chase', { id }), runners));
      const by = w.any([quarry, ...catchersOf(quarry, runners)]);
      return { quarry: quarry.id, by: by.id, test: test(w, by) };
    },
    join: (w) => ({ chase: chase(w), entrants: [stranger(w)] }),
    dropOut: (w) => w.id('runner', { chase: chase(w) }),
    callOff: chase,
    removeChase: (w) => w.id('chase'),
  },
};
