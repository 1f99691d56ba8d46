import 'fake-indexeddb/auto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Character } from '../../src/characters/party/records';
import { MemoryStore } from '../../src/engine/memory-store';
import { FORMAT, MIGRATIONS } from '../../src/store/format';
import { accept } from '../../src/sync/exchange/rules/accept';
import { readParcel } from '../../src/sync/exchange/rules/parcel';
import { acceptSharedContent } from '../../src/sync/exchange/rules/shared-content';
import { SYNCED_KINDS } from '../../src/sync/exchange/rules/synced-kinds';
import { pack, unpack } from '../../src/sync/transports/parcel-text';
import { openStore, recordsIn, undoAll } from '../support/campaign-data';
import { dumpDatabase } from './dump';
import { frozen, GM } from './frozen';
import { ARRIVALS, annsIn } from './opening';

const COINS = SYNCED_KINDS[0].fields.indexOf('coins');
const SHOUTED = {
  campaign: 'name',
  'tarot-realm': 'name',
  depths: 'name',
  'own-table': 'title',
  'villager-origin': 'worded',
};

/** A made-up next format, in which a coin is ten coins, and some words are in capitals. */
function next(record) {
  const { kind, sort, values, marks } = record;
  if (kind === 'character') return { ...record, coins: record.coins * 10 };
  if (kind === 'share-ledger' && sort === 0 && values.length > 1) {
    const shares = marks[COINS].map((share) => share * 10);
    return { ...record, values: values.with(COINS, values[COINS] * 10), marks: marks.with(COINS, shares) };
  }
  if (kind === 'tidings') return { ...record, food: record.food && { ...record.food, party: 'MOB' } };
  if (kind === 'own-table-page')
    return { ...record, rows: record.rows.map((row) => ({ ...row, cells: ['OMEN'] })) };
  const field = SHOUTED[kind];
  return field ? { ...record, [field]: record[field].toUpperCase() } : record;
}

beforeAll(() => void MIGRATIONS.push(next));
afterAll(() => void MIGRATIONS.pop());

const parcelOf = (name: string) => unpack(frozen(FORMAT, `parcel-${name}.txt`));
const coinsOf = (records, name: string) => records.where(Character, 'name', name)[0].coins;

test.each(Object.entries(ARRIVALS))(
  'the %s moves on with its journal, so Undo still reaches the start',
  async (_, arrive) => {
    await arrive(FORMAT);
    const store = await openStore(GM);
    expect((await dumpDatabase()).version).toBe(FORMAT + 1);
    expect(coinsOf(store.records, 'Hilda')).toBe(70);
    expect(recordsIn(store).find(({ id }) => id === 'campaign').name).toBe('THE TABLE');
    expect(await undoAll(store)).toMatchObject([{ name: 'THE TABLE' }]);
  },
);

test('a hand-over moves on, and agrees with the migrated database that it came from', async () => {
  await ARRIVALS.database(FORMAT);
  const fresh = new MemoryStore();
  const parcel = readParcel(await parcelOf('over'), FORMAT + 1);
  expect(parcel).toMatchObject({ campaign: { name: 'THE TABLE' }, food: { party: 'MOB' } });
  fresh.act(accept, { parcel });
  expect(coinsOf(fresh, 'Hilda')).toBe(70);
  expect(annsIn(fresh)).toEqual(annsIn((await openStore(GM)).records));
});

test('a hand-in moves on with its origins', async () => {
  const { origins } = readParcel(await parcelOf('in'), FORMAT + 1);
  expect(origins.at(-1).worded).toMatch(/^[^a-z]+$/);
});

test('gifts move on', async () => {
  const game = new MemoryStore();
  for (const name of ['tarot', 'depths', 'table']) game.act(acceptSharedContent, await parcelOf(name));
  expect(game.unchecked('tarot-realm')).toMatchObject([{ name: 'NEW REALM 1' }]);
  expect(game.unchecked('depths')[0].name).toMatch(/^[^a-z]+$/);
  expect(game.unchecked('own-table')).toMatchObject([{ title: 'OMENS' }]);
  expect(game.unchecked('own-table-page')[0].rows).toMatchObject([{ cells: ['OMEN'] }, { cells: ['OMEN'] }]);
});

test('an old parcel that a migration cannot read is refused as damaged', async () => {
  for (const parcel of [null, { rows: 7 }, { rows: [[0, 'key', [true, 'Olo']]] }])
    await expect(unpack(await pack(parcel))).rejects.toThrow('This parcel is damaged');
});
