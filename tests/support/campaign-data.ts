import { setImmediate } from 'node:timers/promises';
import { isInEffect, markUndone } from '../../src/engine/entry';
import { byId } from '../../src/engine/records';
import { commit } from '../../src/store/commit';
import { FORMAT } from '../../src/store/format';
import { readWhole } from '../../src/store/reads';
import { Store } from '../../src/store/store';

/** A store that commits with no worker. A clash fails the test. */
export async function openStore(campaign: string) {
  const store = new Store(
    (write) => commit(write, FORMAT),
    (message) => {
      throw new Error(message);
    },
  );
  await store.open(campaign);
  return store;
}

export const recordsIn = ({ records }: Store) =>
  records
    .ids()
    .map((id) => records.stored(id))
    .sort(byId);

/** Undoes every step, and returns the records that the database then holds. */
export async function undoAll(store: Store) {
  const campaign = store.campaign.value;
  const { entries } = await readWhole(campaign);
  for (const _ of markUndone(entries).filter((entry) => isInEffect(entry) && !entry.fixed)) {
    // The store reads its journal back as Undo nears the end of what it has.
    while (!store.undoable.value) await setImmediate();
    store.undo();
    await store.outbox.flushed();
  }
  return (await readWhole(campaign)).records;
}
