import { statsFrom, withOption } from '../../../src/characters/bestiary/rules/maker';
import { STEPS as BUILDER } from '../../../src/characters/followers/rules/builder';
import { patientsOf, REMEDIES } from '../../../src/characters/followers/rules/healer';
import { starterOf } from '../../../src/characters/funnel/rules/starters';
import { TRAITS } from '../../../src/characters/treasure/rules/finding';
import { STARTER_MONSTERS } from '../../../src/content/funnel-world/starters/monsters';
import { STARTERS } from '../../../src/content/funnel-world/starters/starters';
import { OPTIONS } from '../../../src/content/perilous-wilds/bestiary/options';
import { WILDS_MONSTERS } from '../../../src/content/perilous-wilds/bestiary/samples';
import type { Steps, Walker } from '../walker';

const monster = (w: Walker) =>
  w.maybe(() => statsFrom(w.one('monster'))) ?? w.any([...WILDS_MONSTERS, ...STARTER_MONSTERS]);
const hit = (w: Walker) => ({ damage: w.int(0, 9), piercing: w.int(0, 2) });
const follower = (w: Walker) => w.id('follower');
const starter = (w: Walker) => w.maybe(() => w.id('starter')) ?? w.any(STARTERS).id;

function run(w: Walker) {
  const { id: funnel, starter } = w.one('funnel');
  return { funnel, ...starterOf(w.records, starter) };
}

export const steps: Steps = {
  bestiary: {
    saveMonster(w) {
      const { id, options = [] } = w.maybe(() => w.one('monster')) ?? {};
      const chosen = { options: withOption(options, w.any(OPTIONS).id) };
      return {
        id,
        ...w.any([chosen, { name: w.text() }, { moreHp: w.int(-9, 9), moreDamage: w.int(-9, 9) }]),
      };
    },
    removeMonster: (w) => w.id('monster'),
    addMonsterToFight: (w) => ({ monster: monster(w), count: w.maybe(() => w.int(1, 3)) }),
  },
  fight: {
    addFoes: (w) => ({ monster: monster(w), count: w.int(1, 3) }),
    changeFoeGroup: (w) => ({
      id: w.id('foe-group'),
      ...w.any([{ hp: w.int(1, 20) }, { name: w.name() }, { damage: '' }]),
    }),
    hitFoe: (w) => ({ id: w.id('foe'), ...hit(w) }),
    rollFoeDamage: (w) => w.id('foe-group'),
    removeFoe: (w) => w.id('foe'),
    setFoeCount: (w) => ({ id: w.id('foe-group'), count: w.int(1, 5) }),
    endFight: () => {},
  },
  treasure: {
    findTreasure: (w) => ({
      tables: w.tables,
      split: w.int(1, 3),
      guard: {
        name: w.maybe(() => w.name()),
        die: w.any([0, 4, 8, 12]),
        traits: w.some(Object.keys(TRAITS)),
      },
    }),
    reviseHoard(w) {
      const { id, lines } = w.one('hoard');
      const { path, revision } = w.revisingOneOf(lines);
      return { id, path, revision, tables: w.tables };
    },
    giveLoot: (w) => ({ id: w.id('hoard'), to: w.maybe(() => w.living().id) }),
    discardHoard: (w) => w.id('hoard'),
  },
  followers: {
    buildFollower: (w) => ({ tables: w.tables, rolled: w.yes() }),
    applyBuilderStep(w) {
      const tables = w.tables;
      const step = w.key(BUILDER);
      return {
        id: follower(w),
        tables,
        step,
        total: w.maybe(() => w.any(tables.get(BUILDER[step]).rows).min),
      };
    },
    addQuickFollower: (w) => w.rolled('wilds/follower'),
    changeFollower: (w) => ({
      id: follower(w),
      ...w.any([{ name: w.name() }, { maxHp: w.int(1, 9) }, { hp: 0 }, { shield: w.yes() }, { damage: '' }]),
    }),
    addFollowerFromMonster: monster,
    turnFoeIntoFollower: (w) => w.id('foe'),
    tendWounds(w) {
      const healer = w.one('follower');
      return { id: healer.id, who: w.any(patientsOf(w.records, healer)).id, remedy: w.key(REMEDIES) };
    },
    payUp: follower,
    assist: (w) => ({ id: follower(w), who: w.living().id }),
    redirectAttack: (w) => ({ id: follower(w), who: w.id('character', ({ hold }) => hold) }),
    rollBestDamage: (w) => ({ id: follower(w), who: w.living().id }),
    dismissFollower: follower,
    turnFollowerIntoFoe: follower,
  },
  funnel: {
    startFunnel: starter,
    resumeFunnel: (w) => w.id('funnel'),
    finishFunnel: (w) => w.id('funnel'),
    tickOff(w) {
      const { funnel, lists } = run(w);
      const { id: list, entries } = w.any(lists);
      return { funnel, list, entry: w.any(entries), on: w.yes(0.8) };
    },
    noteAnswer(w) {
      const { funnel, questions } = run(w);
      return { funnel, question: w.any(questions), answer: w.text() };
    },
    rollResult(w) {
      const { funnel, lists, moves } = run(w);
      const rolled = [...lists.filter(({ use }) => use === 'roll'), ...moves.filter(({ dice }) => dice)];
      return { funnel, from: w.any(rolled).id, total: w.maybe(() => w.int(1, 4)) };
    },
    reviseResult(w) {
      const { id, line } = w.one('funnel-result');
      return { id, revision: w.revision(line) };
    },
    removeResult: (w) => w.id('funnel-result'),
    writeStarter: (w) => w.maybe(() => starter(w)),
    removeFunnel: (w) => w.id('funnel'),
    removeStarter: (w) => w.id('starter'),
  },
};
