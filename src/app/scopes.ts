import { planOf, readLocal, records, store, writeLocal } from '../store';

const FETCH_AFTER = 500;

/** The kinds' code is too big for a start, so the device remembers their scopes. Until it does, a start reads everything. */
export function loadByScope(): void {
  store.scopePlan = readLocal('scopes', {});
  records.kindLoader = async () => {
    store.scopePlan = planOf((await import('./catalogue/kinds')).allKinds);
    writeLocal('scopes', store.scopePlan);
  };
}

/** So that a new record, a removal or an Undo seldom waits. If this fails, the step that needs them tries again and reports it. */
export function fetchKindsSoon(): void {
  setTimeout(() => Promise.all([records.loadKinds(), records.countUnread()]).catch(() => {}), FETCH_AFTER);
}
