import { deleteDB } from 'idb';
import { expect } from 'vitest';
import { applyPatch, fieldsIn, pick } from '../../src/engine/patches';
import { commit } from '../../src/store/commit';
import { FORMAT } from '../../src/store/format';
import { entriesIn } from '../../src/store/journal-rows';
import { replacingPictures } from '../../src/store/pictures/restore';
import { readBackup } from '../support/read-backup';
import { layDatabase } from './dump';
import { frozen } from './frozen';

/** The two ways in which a frozen format's campaigns come to a device. */
export const ARRIVALS = {
  database: (format: number) => layDatabase(frozen(format, 'database.json.gz')),
  async backup(format: number) {
    await deleteDB('rushlight');
    const { campaigns } = await readBackup(frozen(format, 'backup.rushlight.txt.gz'));
    await replacingPictures(campaigns, async () => {
      expect(await commit({ type: 'replace', campaigns }, FORMAT)).toMatchObject({ status: 'replaced' });
    });
  },
};

export const campaignsIn = (format: number): string[] =>
  frozen(format, 'database.json.gz')
    .stores.records.rows.filter(({ kind }) => kind === 'campaign')
    .map(({ campaign }) => campaign)
    .sort();

/** A campaign's rows in a frozen database. */
export function rowsOf(format: number, campaign: string) {
  const { records, entries, journal } = frozen(format, 'database.json.gz').stores;
  const own = ({ rows }) => rows.filter((row) => row.campaign === campaign);
  return {
    id: campaign,
    records: own(records),
    entries: journal ? own(journal).flatMap(entriesIn) : own(entries).map(({ seq, ...entry }) => entry),
  };
}

export const patchesOf = ({ merged = [], changes }) => [...merged, ...changes];

/** What a journal's patches make of nothing, by id. Each must start from the very values that it meets. */
export function replayed({ id: campaign, entries }) {
  const records = {};
  for (const patch of entries.flatMap(patchesOf)) {
    const record = records[patch.id] ?? null;
    expect(record && pick(record, fieldsIn(patch))).toEqual(patch.before);
    records[patch.id] = applyPatch(patch, record, campaign);
    if (!records[patch.id]) delete records[patch.id];
  }
  return records;
}

export const keyed = (records) => Object.fromEntries(records.map((record) => [record.id, record]));
