import 'fake-indexeddb/auto';
import { deleteDB } from 'idb';
import { describe, expect, test } from 'vitest';
import { allKinds } from '../../src/app/catalogue/kinds';
import { markUndone } from '../../src/engine/entry';
import { picturesIn } from '../../src/engine/pictures';
import { validationError } from '../../src/engine/records';
import { FORMAT } from '../../src/store/format';
import { MIGRATIONS } from '../../src/store/migrations/migrate';
import { hashOf } from '../../src/store/pictures/bytes';
import { picturesHeldBy, readPicture } from '../../src/store/pictures/storage';
import { readCampaigns, readWhole } from '../../src/store/reads';
import { openStore, undoAll } from '../support/campaign-data';
import { dumpDatabase } from './dump';
import { ANN, FROZEN_FORMATS, frozen, GM } from './frozen';
import { NAMES } from './names';
import { ARRIVALS, campaignsIn, keyed, patchesOf, replayed, rowsOf } from './opening';

const kinds = new Map(allKinds.map((kind) => [kind.name, kind]));
/** What the game is about, as against what devices keep about each other. */
const isPlay = ({ kind }) => !/^(share-|player-link|seat|peer)/.test(kind);
const withOneNotes = ({ sharedNotes = '', ...record }) =>
  record.kind === 'character' ? { ...record, notes: record.notes || sharedNotes } : record;
/** A portrait and a player's boons get ids that both devices can derive. */
const comparable = (records) =>
  keyed(
    records
      .filter(isPlay)
      .map(withOneNotes)
      .map((record) =>
        ['portrait', 'boons'].includes(record.kind)
          ? { ...record, id: `${record.kind}/${record.character ?? record.player}` }
          : record,
      ),
  );
const lineOf = ({ id, at, text, topic, detail, faces = [], undoes, redoes, undone = false }) => [
  [id, at, text, topic, detail, faces],
  [undoes, redoes, undone],
];

describe.each(FROZEN_FORMATS)('format %i', (format) => {
  test.each(Object.entries(ARRIVALS))(
    'the %s opens whole, and Undo reaches its start',
    async (_, arrive) => {
      await arrive(format);
      expect((await readCampaigns()).map(({ campaign }) => campaign).sort()).toEqual(campaignsIn(format));
      for (const id of campaignsIn(format)) {
        const old = rowsOf(format, id);
        const { records, entries } = await readWhole(id);
        expect(records.flatMap((record) => validationError(kinds.get(record.kind), record) ?? [])).toEqual(
          [],
        );
        expect(comparable(records)).toEqual(comparable(old.records));
        expect(records.find(({ kind }) => kind === 'portrait').strokes).not.toEqual([]);
        const hashes = picturesIn(records)
          .map(({ hash }) => hash)
          .sort();
        expect((await picturesHeldBy(id)).map(({ hash }) => hash)).toEqual(hashes);
        for (const hash of hashes) expect(await hashOf(await readPicture(hash))).toBe(hash);
        const lines = markUndone(entries).slice(0, old.entries.length);
        expect(lines.map(lineOf)).toEqual((format > 1 ? markUndone(old.entries) : old.entries).map(lineOf));
        expect(replayed({ id, entries })).toEqual(keyed(records));

        const left = (await undoAll(await openStore(id))).filter(isPlay);
        const named = old.entries
          .filter(({ fixed }) => fixed)
          .flatMap(patchesOf)
          .filter(({ id }) => id === 'campaign');
        expect(keyed(left).campaign).toMatchObject(named.at(-1).after);
        // On a player's device Undo passes over a hand-over, so what that brought stays.
        const kept = id === ANN ? entries.filter(({ fixed }) => fixed) : entries.slice(0, 1);
        const made = kept
          .flatMap(patchesOf)
          .filter(({ before }) => !before)
          .filter(isPlay);
        expect(Object.keys(keyed(left)).sort()).toEqual(Object.keys(keyed(made)).sort());
      }
    },
    60_000,
  );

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

  test('it holds every kind of record that it had', () => {
    const held = campaignsIn(format).flatMap((id) => rowsOf(format, id).records.map(({ kind }) => kind));
    expect([...new Set(held)].sort()).toEqual(frozen(format, 'names.json').kinds);
  });

  test.each(['kinds', 'tables', 'moves', 'routes'])('none of its %s is gone', (list) => {
    expect(frozen(format, 'names.json')[list].filter((name) => !NAMES[list].includes(name))).toEqual([]);
  });
});

test('format 2 has a picture on each kind that could hold one', () => {
  const pictured = rowsOf(2, GM).records.filter((record) => picturesIn(record).length > 0);
  expect(pictured.map(({ kind }) => kind).sort()).toEqual([
    'handout',
    'map-picture',
    'person',
    'tarot-dungeon',
  ]);
});

test('every format is frozen, and has its migration', () => {
  expect(MIGRATIONS).toHaveLength(FORMAT - 1);
  expect(FROZEN_FORMATS).toHaveLength(FORMAT);
});
