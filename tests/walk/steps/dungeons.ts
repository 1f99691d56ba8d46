import { FINDS } from '../../../src/content/perilous-wilds/depths/area';
import { RUMOURS } from '../../../src/content/perilous-wilds/depths/rumours';
import { LINK_WAYS } from '../../../src/dungeons/rooms/records';
import { linksOf } from '../../../src/dungeons/rooms/rules/links';
import { realmList } from '../../../src/dungeons/rooms/rules/realms';
import { SPREADS } from '../../../src/dungeons/rooms/rules/tarot/layouts';
import type { Steps, Walker } from '../walker';

const dungeon = (w: Walker) => w.id('tarot-dungeon');
const room = (w: Walker) => w.id('tarot-room');
const realm = (w: Walker) => w.any(realmList(w.records)).id;
const course = (w: Walker) => ({ way: w.any(LINK_WAYS), slope: w.any(['up', 'level', 'down']) });
const depths = (w: Walker) => w.id('depths');
const area = (w: Walker) => w.id('depths-area');
const rollInput = (w: Walker) => ({ id: depths(w), tables: w.tables });
const list = (w: Walker) => w.any(['common', 'unique']);

function twoRooms(w: Walker) {
  const { id, dungeon } = w.one('tarot-room');
  return [id, w.id('tarot-room', (other) => other.dungeon === dungeon && other.id !== id)];
}

export const steps: Steps = {
  rooms: {
    deal: (w) => ({
      rooms: w.yes(0.1) ? w.int(1, 30) : w.int(1, 7),
      spread: w.any(SPREADS)[0],
      realm: realm(w),
    }),
    renameDungeon: (w) => ({ id: dungeon(w), name: w.maybe(() => w.name()) }),
    deleteDungeon: dungeon,
    switchStyle: dungeon,
    moveRoom: (w) => ({ id: room(w), ...w.point() }),
    reverseRoom: room,
    swapRooms: twoRooms,
    addRoom: (w) => ({ dungeon: dungeon(w), ...w.point() }),
    removeRoom: room,
    addPassage: twoRooms,
    cutPassage: (w) => w.id('tarot-passage'),
    changePassage: (w) => ({
      id: w.id('tarot-passage'),
      ...w.any([{ override: w.maybe(() => w.int(0, 9)) }, { word: w.text() }]),
    }),
    enterRoom(w) {
      const { id: by, to } = w.maybe(() => w.one('tarot-passage')) ?? { to: room(w) };
      return { room: to, by };
    },
    leaveDungeon: dungeon,
    stockDungeon: dungeon,
    reviseLoot(w) {
      const { id, line } = w.one('tarot-find', ({ line }) => line);
      return { id, revision: w.revision(line) };
    },
    drawMeatgrinder: (w) => ({ dungeon: dungeon(w), reason: w.any(['watch', 'watch', 'noise', 'care']) }),
    markEntry: (w) => ({ dungeon: dungeon(w), card: w.int(6, 21), used: w.yes() }),
    restock: dungeon,
    changeMap: (w) => ({ room: room(w), effect: w.any(['teleport', 'shift', 'overlay']) }),
    addLink: (w) => ({ from: room(w), to: w.any([room(w), room(w), 'city', 'ossuary']), ...course(w) }),
    linkNewLevel: (w) => ({ from: room(w), ...course(w) }),
    followLink(w) {
      const { from } = w.one('tarot-link');
      return { from, link: w.any(linksOf(w.records, from)).id };
    },
    removeLink: (w) => w.id('tarot-link'),
    startRealm: () => {},
    copyRealm: realm,
    editEntry: (w) => ({
      realm: w.id('tarot-realm'),
      part: w.any(['rooms', 'events']),
      at: w.int(0, 20),
      patch: w.any([
        { name: w.text() },
        { loot: { kind: 'Book', count: w.int(1, 3) } },
        { creatures: { name: w.name(), count: w.any([2, 'suit', 'value', 'players']) } },
        { toCity: true },
        { effect: 'element' },
      ]),
    }),
    editPairing: (w) => ({
      realm: w.id('tarot-realm'),
      at: w.int(0, 9),
      patch: w.any([{ commandWord: w.yes() }, { obstacle: { word: 'barred', side: 'upright odd' } }]),
    }),
    fillRooms: (w) => ({ realm: w.id('tarot-realm'), table: w.any([...w.tables.keys()]), tables: w.tables }),
    deleteRealm: (w) => w.id('tarot-realm'),
  },
  depths: {
    rollDungeon: (w) => ({ tables: w.tables }),
    rollName: rollInput,
    reviseFoundation(w) {
      const { id, foundation } = w.one('depths');
      return { id, ...w.revising(foundation) };
    },
    rollAreaLimit: depths,
    setRumour: (w) => ({ ...rollInput(w), about: w.key(RUMOURS), text: w.maybe(() => w.text()) }),
    deleteDungeon: depths,
    addTheme: rollInput,
    reviseTheme(w) {
      const { id, line } = w.one('depths-theme');
      return { id, ...w.revising(line) };
    },
    setCountdown: (w) => ({
      id: w.id('depths-theme'),
      ...w.any([{ boxes: w.int(1, 6) }, { marked: w.int(0, 6) }]),
    }),
    removeTheme: (w) => w.id('depths-theme'),
    listArea: (w) => ({ id: depths(w), list: list(w), name: w.name() }),
    unlistArea(w) {
      const [held, which] = [w.one('depths'), list(w)];
      return { id: held.id, list: which, name: w.any(held[which]) };
    },
    moveInOrder: (w) => ({ id: depths(w), who: w.living().id, by: w.any([-1, 1]) }),
    seeWhatTheyFind: rollInput,
    reviseArea(w) {
      const { id, roll } = w.one('depths-area');
      return { id, tables: w.tables, revision: w.revision(roll) };
    },
    nameArea: (w) => ({ id: area(w), name: w.maybe(() => w.name()) }),
    setAreaTheme(w) {
      const { id, dungeon } = w.one('depths-area');
      return { id, theme: w.maybe(() => w.id('depths-theme', { dungeon })) };
    },
    addFinds: (w) => ({ id: area(w), tables: w.tables, find: w.key(FINDS), several: w.yes() }),
    reviseFind(w) {
      const { id, finds } = w.one('depths-area');
      return { id, ...w.revisingOneOf(finds) };
    },
    removeFind: (w) => ({ id: w.id('depths-area', ({ finds }) => finds.length), index: 0 }),
    enterArea: area,
    leaveDungeon: depths,
  },
};
