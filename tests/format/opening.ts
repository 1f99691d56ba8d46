import { deleteDB } from 'idb';
import { expect } from 'vitest';
import type { Records } from '../../src/engine/records';
import { commit } from '../../src/store/commit';
import { FORMAT } from '../../src/store/format';
import { holdingsOf, syncedKindAt, valuesOf } from '../../src/sync/exchange/rules/synced-kinds';
import { readBackup } from '../support/read-backup';
import { layDatabase } from './dump';
import { frozen } from './frozen';

/** The two ways in which a frozen format's campaigns come to a device. */
export const ARRIVALS = {
  database: (format: number) => layDatabase(frozen(format, 'database.json.gz')),
  async backup(format: number) {
    await deleteDB('rushlight');
    const { campaigns } = await readBackup(frozen(format, 'backup.rushlight.txt.gz'));
    expect(await commit({ type: 'replace', campaigns }, FORMAT)).toMatchObject({ status: 'replaced' });
  },
};

/** A campaign's rows in a frozen database. */
export function rowsOf(format: number, campaign: string) {
  const { records, entries } = frozen(format, 'database.json.gz').stores;
  const own = ({ rows }) => rows.filter((row) => row.campaign === campaign);
  return { records: own(records), entries: own(entries).map(({ seq, ...entry }) => entry) };
}

/** All of Ann's that travels, by key. */
export function annsIn(records: Records) {
  const held = [...holdingsOf(records, 'Ann')];
  return Object.fromEntries(held.map(([key, [sort, record]]) => [key, valuesOf(syncedKindAt(sort), record)]));
}
