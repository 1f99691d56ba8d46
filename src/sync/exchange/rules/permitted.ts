import type { Entry } from '../../../engine';
import {
  accessTo,
  changeablePart,
  Draft,
  fieldsIn,
  fitsField,
  type GameRecord,
  type Kind,
  merge,
  ownerIds,
  type Patch,
  validationError,
} from '../../../engine';
import { refuseDamaged } from './parcel';

function refuseMisshapen(kind: Kind, { id, before, after }: Patch): void {
  if (!before) {
    // Ids that the app makes start with a digit, so none can take the place of a singleton's.
    const fault = /^\d/.test(id)
      ? validationError(kind, { ...after, id, kind: kind.name, campaign: '' })
      : 'An id is wrong.';
    if (fault) refuseDamaged(fault);
  } else if (after) {
    const fits = (field: string): boolean =>
      fitsField(kind, field, after[field]) && (!kind.counts[field] || fitsField(kind, field, before[field]));
    if (!fieldsIn({ before, after }).every(fits))
      refuseDamaged(`A change to one of its ${kind.noun[1]} cannot be read.`);
  }
}

/** What a player may change of what they hand in, whatever their device sends, and the records of the rest. */
export function permitted(
  base: Draft,
  entries: readonly Entry[],
  player: string,
): { entries: Entry[]; leftOut: GameRecord[] } {
  const { campaign } = base;
  const trial = new Draft(base, { campaign, id: '' });
  const leftOut = new Map<string, GameRecord>();
  const isTheirs = (record: GameRecord | null | undefined): boolean => {
    if (!record) return true;
    // Its owner may be one that only the GM's other device has yet. Until then, it is listed as a clash.
    const [owner] = ownerIds(trial.kinds().get(record.kind), record);
    return (
      accessTo(trial, record, player) === 'change' ||
      (!!owner && !trial.stored(owner) && !('player' in record))
    );
  };

  const permit = (sent: Patch): Patch[] => {
    const kind = trial.kinds().get(sent.kind);
    const part = changeablePart(kind, sent);
    if (!kind || !part) return [];
    // What they add is theirs under the name that the GM has for them.
    const patch =
      !part.before && part.after?.player !== undefined ? { ...part, after: { ...part.after, player } } : part;
    refuseMisshapen(kind, patch);
    const record = trial.stored(patch.id);
    if (record && record.kind !== kind.name) refuseDamaged('It mistakes one thing for another.');
    const next = merge(patch, record ?? null, kind, campaign);
    if (!isTheirs(record) || !isTheirs(next)) {
      leftOut.set(patch.id, record ?? (next as GameRecord));
      return [];
    }
    trial.replace(patch.id, next);
    return [patch];
  };

  const kept = entries.map((entry) => ({ ...entry, changes: entry.changes.flatMap(permit) }));
  return { entries: kept, leftOut: [...leftOut.values()] };
}
