import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { OPEN_OUTFIT } from '../../src/characters/classes/rules/outfit';
import { findMove } from '../../src/characters/compendium/rules/character-moves';
import { OWN_CLASS } from '../../src/content/dungeon-world/classes/classes';
import { findSpell } from '../../src/content/dungeon-world/spells/spells';
import { STARTERS } from '../../src/content/funnel-world/starters/starters';
import { COMPENDIUM_CLASSES } from '../../src/content/perilous-wilds/compendium/moves';
import { picturesIn } from '../../src/engine/pictures';
import { backupText } from '../../src/store/backup-file';
import { gatherAll } from '../../src/store/backup-gather';
import { commit } from '../../src/store/commit';
import { FORMAT } from '../../src/store/format';
import { loadMerging } from '../../src/store/load-merging';
import { migrateCampaign } from '../../src/store/migrations/migrate';
import { hashOf } from '../../src/store/pictures/bytes';
import { savePictures } from '../../src/store/pictures/storage';
import { readWhole } from '../../src/store/reads';
import { encodePictures } from '../../src/sync/exchange/pictures';
import { gmParcel } from '../../src/sync/exchange/rules/gm-devices';
import { picturesLacking } from '../../src/sync/exchange/rules/pictures';
import { sharedContentOf } from '../../src/sync/exchange/rules/shared-content';
import { pack } from '../../src/sync/transports/parcel-text';
import { recordsIn } from '../support/campaign-data';
import { playBurst, twoDevices } from '../walk/walk';
import type { Walker } from '../walk/walker';
import { dumpDatabase } from './dump';
import { ANN, GM, linkedTable } from './frozen';
import { NAMES } from './names';

const MOMENT = Date.UTC(2026, 0, 1);
const SPELLS = 2500;
/** The characters of journal that a step may cost for each new field that it shows. */
const WORTH = 6000;

const fieldsIn = (records) =>
  new Set(records.flatMap((record) => Object.keys(record).map((field) => `${record.kind}.${field}`)));

/** From here on a step stands only if it removes nothing, names no new picture, and shows a field that no record has had. */
function collectFields(walkers: Walker[]) {
  const records = walkers.flatMap(({ store }) => recordsIn(store));
  const seen = fieldsIn(records);
  const saved = picturesIn(records).map(({ hash }) => hash);
  for (const walker of walkers) {
    walker.keepsChanges = (draft) => {
      const changes = draft.differences().map(([before, after]) => ({ before, after }));
      if (changes.some(({ after }) => !after)) return false;
      if (picturesIn(changes).some(({ hash }) => !saved.includes(hash))) return false;
      const fresh = [...fieldsIn(changes.map(({ after }) => after))].filter((field) => !seen.has(field));
      if (JSON.stringify(changes).length > fresh.length * WORTH) return false;
      for (const field of fresh) seen.add(field);
      return true;
    };
  }
}

/** A character of Ann's with one of everything that a hand-over carries. */
function newcomer(w: Walker, name: string) {
  const [id] = w.play('muster/muster', { players: ['Ann'], each: 1 }).villagers;
  w.play('muster/renameCharacter', { id, name });
  w.play('party/addItem', { owner: id, name: 'Rope' });
  w.play('engine/edit', [w.kind('character'), id, { coins: 7 }]);
  w.play('advancement/graduate', { id, playbook: OWN_CLASS, alignment: 'Good', raise: 'cha', waive: true });
  w.play('advancement/addFurtherMove', { id, name: 'Cleave' });
  w.play('compendium/learnMove', { id, move: COMPENDIUM_CLASSES[0].moves[0].id });
  w.play('party/drawStroke', {
    id,
    points: [
      [9, 9],
      [99, 99],
    ],
  });
  for (const move of ['dw/druid-balance', 'dw/druid-doppelgangers-dance'])
    w.play('moves/claimMove', { id, move: findMove(move) });
  w.play('moves/switchModifier', { id, name: 'Underdog', on: true });
  w.play('moves/grantBoon', 'Ann');
}

/** With a bond, class choices and a signature weapon. */
function levelOneFighter(w: Walker) {
  w.play('classes/createCharacter', {
    ...OPEN_OUTFIT,
    playbook: 'fighter',
    player: 'Ann',
    bonds: { 0: 'Olo' },
  });
}

/** A wizard of Ann's with a spell chosen, prepared and ongoing. */
function wizard(w: Walker) {
  const [id] = w.play('muster/muster', { players: ['Ann'], each: 1 }).villagers;
  const spell = findSpell('dw/wizard-spell-telepathy');
  w.play('advancement/graduate', { id, playbook: OWN_CLASS, alignment: 'Good', raise: 'int', waive: true });
  w.play('engine/edit', [w.kind('career'), w.id('career', { character: id }), { playbook: 'wizard' }]);
  w.play('spells/chooseSpell', { id, move: 'dw/wizard-spellbook', spell: spell.id });
  w.play('spells/prepareSpells', { id, class: 'wizard', spells: [spell.id] });
  w.play('spells/startSpell', { id, spell });
}

/** A tarot dungeon in a realm of one's own, a dungeon of the depths, and a table, with every part that each can have. */
function gifts(gm: Walker) {
  const { realm } = gm.play('rooms/startRealm');
  const { dungeon } = gm.play('rooms/deal', { rooms: 3, realm });
  const room = gm.one('tarot-room');
  gm.play('rooms/editEntry', {
    realm,
    part: 'rooms',
    at: room.card - 1,
    patch: { loot: { kind: 'Book', count: 1 } },
  });
  gm.play('rooms/editPairing', { realm, at: 0, patch: { commandWord: true } });
  gm.play('rooms/enterRoom', { room: room.id });
  gm.play('rooms/addLink', { from: room.id, to: 'city', way: 'stairs', slope: 'up' });
  gm.play('rooms/markEntry', { dungeon, card: 9, used: true });
  const { id: depths } = gm.play('depths/rollDungeon');
  gm.play('depths/seeWhatTheyFind');
  const rows = ['Crows', '[[1d6]] wolves'].map((cell, at) => ({ min: at + 1, max: at + 1, cells: [cell] }));
  const [table] = gm.play('tables/addTables', [
    { title: 'Omens', dice: '1d2', columns: [''], deck: true, rows },
  ]).ids;
  gm.play('fates/rollTable', { tables: gm.tables, table });
  const made = {
    tarot: sharedContentOf(gm.records, dungeon),
    depths: sharedContentOf(gm.records, depths),
    table: sharedContentOf(gm.records, table),
  };
  gm.peers[0].play('exchange/acceptSharedContent', made.depths);
  return made;
}

async function savePicture(name: string, campaigns: string[]) {
  const bytes = new Uint8Array(readFileSync(`tests/format/pictures/${name}`));
  const hash = await hashOf(bytes);
  for (const campaign of campaigns) await savePictures(campaign, [{ hash, bytes }]);
  return { hash, width: 16, height: 12 };
}

async function withPictures(parcel: object, hashes: string[]) {
  return { ...parcel, pictures: await encodePictures(hashes, Infinity) };
}

/** A handout that Ann is given, the map and a person, each with the picture. */
function pictured(gm: Walker, picture) {
  gm.play('handouts/addHandout', { title: 'The letter', text: 'Come at once', picture });
  gm.play('handouts/giveHandout', { id: gm.id('handout'), everyone: false, players: ['Ann'] });
  gm.play('map/setMapPicture', { map: '', picture });
  gm.play('engine/edit', [gm.kind('person'), gm.id('person'), { picture }]);
}

/** On a picture, with a written room, a rolled one, a locked door and an encounter. */
function ownDungeon(gm: Walker, picture) {
  const { dungeon } = gm.play('rooms/startDungeon', { name: 'Cellars', picture });
  const [owner, id] = [0, 120].map(
    (x) => gm.play('rooms/addOwnRoom', { dungeon, x, y: 0, name: 'Vault' }).room,
  );
  gm.play('rooms/rollDepthsRoom', { id, tables: gm.tables });
  gm.play('rooms/changePassage', { id: gm.id('tarot-passage', { dungeon }), style: 'locked' });
  gm.play('encounters/addEncounter', { owner });
  gm.play('encounters/addToEncounter');
  return withPictures(sharedContentOf(gm.records, dungeon), [picture.hash]);
}

/** A person, a thread and a front, with every part that each can have. */
function peopleAndFronts(gm: Walker) {
  for (const action of [
    'people/addTie',
    'threads/tieThread',
    'fronts/rollFront',
    'fronts/rollPortent',
    'fronts/addToCast',
    'fronts/addCustomMove',
  ])
    gm.play(action);
}

/** What takes a run of steps that a walk seldom strings together. */
function underWay(gm: Walker) {
  gm.play('sessions/startSession', MOMENT);
  gm.play('sessions/addRecapLine', { session: gm.id('session'), text: 'It rained', shown: true });
  gm.play('sessions/shareRecap', { id: gm.id('session'), shared: true });
  gm.play('journal/shareNote', gm.play('journal/addNote', { text: 'The bridge is out', at: MOMENT }).detail);
  const starter = STARTERS.find(({ lists }) => lists.some(({ use }) => use === 'roll'));
  gm.play('funnel/startFunnel', starter.id);
  gm.play('funnel/rollResult', {
    funnel: gm.id('funnel'),
    from: starter.lists.find(({ use }) => use === 'roll').id,
  });
  gm.play('kuyama/startKuyamaJourney');
  gm.play('kuyama/rollDay');
  gm.play('kuyama/navigate', { id: gm.id('kuyama-trail'), passed: false });
  gm.play('wilds/stopJourney');
  gm.play('wilds/startWildsJourney', { party: gm.party, name: 'Irongate', days: 3, safe: false, pace: 1 });
  gm.play('wilds/makeCamp');
}

function addRecord(w: Walker, kind: string, fields: object) {
  w.store.play((draft) => ({ text: `Added a ${draft.add(w.kind(kind), fields).kind}` }), undefined, w.chance);
}

/** The files that freeze today's format, by name. The same source makes the same files. */
export async function specimens() {
  Date.now = () => MOMENT;
  await loadMerging();
  const walkers = await twoDevices('frozen');
  const [gm, ann] = walkers;
  ann.play('muster/nameDeviceOwner');
  gm.play('muster/muster', { players: ['Ann', 'Bo'], each: 1 });
  gm.play('founding/buildVillage', { name: 'Þornby 🐺', kingdom: true });
  const parcels = gifts(gm);
  peopleAndFronts(gm);
  underWay(gm);
  pictured(gm, await savePicture('land.jpg', [GM, ANN]));
  parcels['own-dungeon'] = await ownDungeon(gm, await savePicture('land.png', [GM]));
  ann.play('exchange/accept', ann.toAccept(gm.parcelFor(ann)));

  collectFields(walkers);
  for (let count = 0; count < SPELLS; count++) await playBurst(gm);
  for (const walker of walkers) walker.keepsChanges = () => true;

  // No action makes this kind any more, but every version must open it.
  addRecord(gm, 'tarot-light', { name: 'Torch', left: 3 });
  // A world update seldom starts a war.
  const [on, by] = gm.records.all(gm.kind('steading'));
  addRecord(gm, 'steading-attack', { on: on.id, by: by.id, marched: true });
  // Two devices rename one villager, which raises a clash.
  const [{ id }] = ann.records.where(ann.kind('character'), 'player', 'Ann');
  gm.play('muster/renameCharacter', { id, name: 'Olo' });
  ann.play('muster/renameCharacter', { id, name: 'Odo' });
  gm.play('exchange/accept', gm.toAccept(ann.parcelFor(gm)));
  newcomer(gm, 'Hilda');
  newcomer(ann, 'Wat');
  levelOneFighter(gm);
  levelOneFighter(ann);
  wizard(gm);
  wizard(ann);
  const over = gm.parcelFor(ann, true);
  parcels.over = await withPictures(over, picturesLacking(gm.records, over, true));
  parcels.in = ann.parcelFor(gm);
  // The journal gets a removal, a step undone and redone, and one left undone.
  gm.play('journal/removeNote', gm.play('journal/addNote', { text: 'Gone', at: MOMENT }).detail);
  gm.store.undo();
  gm.store.redo();
  gm.play('dice/rollDieOfFate');
  gm.store.undo();
  await Promise.all(walkers.map(({ store }) => store.outbox.flushed()));

  const journal = { head: gm.store.head, recent: (await readWhole(GM)).entries };
  const whole = gmParcel(gm.records, { ...journal, format: FORMAT, everything: true });
  parcels.gm = await withPictures(whole, picturesLacking(gm.records, whole, true));
  // Only a campaign from format 1 has the share ledger's kinds.
  await commit({ type: 'replace', campaigns: [migrateCampaign(linkedTable().gm, 1)] }, FORMAT);

  const { campaigns } = await gatherAll(gm.store);
  const held = campaigns.flatMap(({ records }) => records.map(({ kind }) => kind));
  const missing = NAMES.kinds.filter((kind) => !held.includes(kind));
  if (missing.length > 0)
    throw new Error(`Nothing made a record of: ${missing}. Play one in tests/format/specimens.ts.`);

  const files = {
    'database.json.gz': JSON.stringify(await dumpDatabase(), (key, value) =>
      key === 'bytes' ? [...value] : value,
    ),
    'backup.rushlight.txt.gz': await backupText({ at: MOMENT, campaigns }),
    'names.json': `${JSON.stringify(NAMES, null, 1)}\n`,
  };
  for (const [name, parcel] of Object.entries(parcels))
    files[`parcel-${name}.txt`] = `${await pack(parcel)}\n`;
  return files;
}
