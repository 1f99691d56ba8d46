import 'fake-indexeddb/auto';
import { deleteDB } from 'idb';
import { describe, expect, test } from 'vitest';
import { allKinds } from '../../src/app/catalogue/kinds';
import { VillagerOrigin } from '../../src/characters/muster/records';
import { seededChance } from '../../src/engine/chance';
import { MemoryStore } from '../../src/engine/memory-store';
import { byId } from '../../src/engine/records';
import { gatherCampaign } from '../../src/store/backup-gather';
import { FORMAT, migrateEntry, migrateRecord } from '../../src/store/format';
import { readCampaigns } from '../../src/store/reads';
import { accept } from '../../src/sync/exchange/rules/accept';
import { DEPTHS, REALM, TAROT } from '../../src/sync/exchange/rules/bundles';
import { readParcel } from '../../src/sync/exchange/rules/parcel';
import { acceptSharedContent, sharedContentOf } from '../../src/sync/exchange/rules/shared-content';
import { SYNCED_KINDS } from '../../src/sync/exchange/rules/synced-kinds';
import { unpack } from '../../src/sync/transports/parcel-text';
import { openStore, undoAll } from '../support/campaign-data';
import { dumpDatabase } from './dump';
import { ANN, FROZEN_FORMATS, frozen, GM } from './frozen';
import { NAMES } from './names';
import { ARRIVALS, annsIn, rowsOf } from './opening';

const parcelOf = (format: number, name: string) => unpack(frozen(format, `parcel-${name}.txt`));
const distinct = (values) => [...new Set(values)].sort();

describe.each(FROZEN_FORMATS)('format %i', (format) => {
  test.each(Object.entries(ARRIVALS))('the %s opens whole, and Undo reaches its start', async (_, arrive) => {
    await arrive(format);
    expect((await readCampaigns()).map(({ campaign }) => campaign).sort()).toEqual([ANN, GM]);
    for (const id of [GM, ANN]) {
      const rows = rowsOf(format, id);
      const records = rows.records.map((record) => migrateRecord(record, format));
      const entries = rows.entries.map((entry) => migrateEntry(entry, format));
      const store = await openStore(id);
      // `all` leaves out a record that its schema refuses.
      expect(allKinds.flatMap((kind) => store.records.all(kind)).sort(byId)).toEqual(records);
      expect((await gatherCampaign(store, id)).entries).toEqual(entries);
      expect(await undoAll(store)).toEqual([entries[0].changes[0].after]);
    }
  });

  test('the database gets the stores and indexes of a new one', async () => {
    const layout = async () => {
      await readCampaigns();
      return Object.entries((await dumpDatabase()).stores).map(([name, { rows, ...store }]) => [name, store]);
    };
    await ARRIVALS.database(format);
    const upgraded = await layout();
    await deleteDB('rushlight');
    expect(upgraded).toEqual(await layout());
  });

  test('the hand-over gives a new device all of Ann’s, and the hand-in gives the GM her newcomer', async () => {
    await ARRIVALS.database(format);
    const [gm, ann, fresh] = [await openStore(GM), await openStore(ANN), new MemoryStore()];
    fresh.act(accept, { parcel: readParcel(await parcelOf(format, 'over'), FORMAT) });
    expect(annsIn(fresh)).toEqual(annsIn(gm.records));

    const choices = new Proxy({}, { get: () => 'theirs' });
    gm.play(accept, { parcel: readParcel(await parcelOf(format, 'in'), FORMAT), choices }, seededChance(''));
    await gm.outbox.flushed();
    const sent = Object.entries(annsIn(ann.records));
    const [wat] = sent.find(([, values]) => values.includes('Wat'));
    const his = sent.filter(([key, values]) => key === wat || values.includes(wat));
    expect(annsIn(gm.records)).toMatchObject(Object.fromEntries(his));
    expect(gm.records.where(VillagerOrigin, 'character', wat)).toHaveLength(1);
  });

  test.each(['tarot', 'depths', 'table'])('the %s gift arrives whole', async (name) => {
    const [gift, game] = [await parcelOf(format, name), new MemoryStore()];
    const { to } = game.act(acceptSharedContent, gift);
    expect(sharedContentOf(game, to.split('/').at(-1))).toEqual(gift);
  });

  test.each(['tables', 'moves', 'routes'])('none of its %s is gone', (list) => {
    expect(frozen(format, 'names.json')[list].filter((name) => !NAMES[list].includes(name))).toEqual([]);
  });
});

test('every format is frozen, and today’s holds every kind of record', () => {
  expect(FROZEN_FORMATS).toHaveLength(FORMAT);
  const held = [GM, ANN].flatMap((id) => rowsOf(FORMAT, id).records);
  expect(distinct(held.map(({ kind }) => kind))).toEqual(NAMES.kinds);
});

test('today’s parcels hold every kind that a parcel can carry', async () => {
  const [over, back, tarot, depths] = await Promise.all(
    ['over', 'in', 'tarot', 'depths'].map((name) => parcelOf(FORMAT, name)),
  );
  for (const { rows } of [over, back])
    expect(distinct(rows.map(([sort]) => sort))).toEqual([...SYNCED_KINDS.keys()]);
  expect(distinct([...tarot.realm, ...tarot.dungeon, ...depths.dungeon].map(({ kind }) => kind))).toEqual(
    distinct([...REALM, ...TAROT, ...DEPTHS].map(([{ name }]) => name)),
  );
});
