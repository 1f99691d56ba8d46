import { bestiaryIn } from '../../../src/characters/bestiary/rules/entries';
import type { Steps, Walker } from '../walker';

const ownRoom = (w: Walker) => w.id('tarot-room', ({ number }) => number);
const site = (w: Walker) => w.id(w.any(['tarot-room', 'depths-area', 'place']));

export const steps: Steps = {
  rooms: {
    startDungeon: (w) => ({ name: w.maybe(() => w.name()) }),
    addOwnRoom: (w) => ({ dungeon: w.id('tarot-dungeon', ({ own }) => own), ...w.point(), name: w.name() }),
    rollRealmRoom: ownRoom,
    rollDepthsRoom: (w) => ({ id: ownRoom(w), tables: w.tables }),
    turnPassage: (w) => w.id('tarot-passage'),
  },
  encounters: {
    addEncounter: (w) => ({ owner: site(w), name: w.maybe(() => w.name()) }),
    addToEncounter(w) {
      const { monster, choices } = w.any(bestiaryIn(w.records).filter(({ monster }) => monster.hp));
      return { id: w.id('encounter'), monster, source: choices?.id, count: w.maybe(() => w.int(1, 4)) };
    },
    removeFromEncounter: (w) => w.id('encounter-group'),
    saveFight: site,
    startEncounter: (w) =>
      w.id('encounter', ({ id }) => w.records.uncheckedWhere('encounter-group', 'owner', id).length > 0),
    removeEncounter: (w) => w.id('encounter'),
  },
};
