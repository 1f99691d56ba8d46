import { DANGER_TYPES, DOOMS } from '../../../src/content/dungeon-world/fronts/dangers';
import { THREAD_TYPES } from '../../../src/world/threads/records';
import type { Steps, Walker } from '../walker';

/** The id of a record of this kind, which an action makes first if there is none. */
const some = (kind: string, action: string) => (w: Walker) => {
  if (w.all(kind).length === 0) w.play(action);
  return w.id(kind);
};
const person = some('person', 'people/addPerson');
const thread = some('thread', 'threads/addThread');
const front = some('front', 'fronts/addFront');
const danger = some('danger', 'fronts/rollDanger');
const portent = some('portent', 'fronts/addPortent');
const link = (w: Walker) => ({ key: `person:${person(w)}`, name: w.name() });

export const steps: Steps = {
  people: {
    addPerson: (w) => ({ name: w.name(), home: w.maybe(() => w.id('place')) }),
    changePerson: (w) => ({
      id: person(w),
      ...w.any([{ name: w.text() }, { notes: w.text() }, { met: w.yes() }, { dead: w.yes(0.2) }]),
    }),
    removePerson: person,
    rollPerson: (w) => ({ tables: w.tables }),
    rollLine: (w) => ({
      id: person(w),
      line: w.any(['name', 'role', 'traits', 'instinct', 'knack']),
      tables: w.tables,
    }),
    rollEmptyLines: (w) => ({ id: w.play('people/addPerson').id, tables: w.tables }),
    rollHome: (w) => {
      if (w.all('steading').length === 0) w.play('steadings/foundSteading');
      return person(w);
    },
    addTie: (w) => ({ person: person(w), to: link(w), text: w.text() }),
    removeTie: some('tie', 'people/addTie'),
    makeFollower: person,
    makeFoe: (w) => ({ id: person(w) }),
  },
  threads: {
    addThread: (w) => ({ type: w.any(THREAD_TYPES), text: w.name(), about: w.maybe(() => [link(w)]) }),
    tieThread: (w) => ({ thread: thread(w), to: link(w) }),
    untieThread: some('thread-tie', 'threads/tieThread'),
    tickClock: (w) => ({ id: thread(w), by: w.any([1, 1, 4, -1]) }),
    toggleThreadClosed: thread,
    removeThread: thread,
  },
  fronts: {
    addFront: (w) => w.name(),
    rollFront: () => undefined,
    removeFront: front,
    addSign: front,
    addDanger: (w) => ({ front: front(w), name: w.name() }),
    rollDanger: front,
    setDangerSubtype: (w) => ({ id: danger(w), subtype: w.maybe(() => w.key(w.any(DANGER_TYPES).impulses)) }),
    setDoomType: (w) => ({ id: danger(w), doomType: w.maybe(() => w.key(DOOMS)) }),
    moveDanger: (w) => ({ id: danger(w), front: w.play('fronts/addFront').id }),
    removeDanger: danger,
    addPortent: (w) => ({ front: front(w), text: w.name() }),
    rollPortent: danger,
    editPortent: (w) => ({ id: portent(w), text: w.text() }),
    togglePortent: portent,
    movePortent: (w) => {
      const { id, front, danger } = w.records.get(w.kind('portent'), portent(w));
      w.play('fronts/addPortent', { front, danger, text: w.name() });
      return { id, by: w.any([1, 1, -1]) };
    },
    assignPortent: (w) => ({ id: portent(w), danger: w.maybe(() => danger(w)) }),
    removePortent: portent,
    addStake: (w) => ({ front: front(w), text: w.maybe(() => w.text()) }),
    removeStake: some('stake', 'fronts/addStake'),
    addToCast: (w) => ({ front: front(w), person: person(w) }),
    rollIntoCast: (w) => ({ front: front(w), tables: w.tables }),
    removeFromCast: (w) => w.records.get(w.kind('cast-member'), some('cast-member', 'fronts/addToCast')(w)),
    addCustomMove: (w) => ({ front: front(w), name: w.name() }),
    removeCustomMove: some('custom-move', 'fronts/addCustomMove'),
  },
};
