import { type GameRecord, NOTE_LIMIT, type Records } from '../../../engine';
import type { CharacterGlance } from '../../../tools';
import type { FilteredPatch, HandOver } from './parcel';
import { changeLines, type Difference, UNTOLD } from './words';

// The GM's own text for a step may name a secret, and is never sent. A player's device words each step from
// the changes that it was given, so its journal can tell nothing that the player may not see.

const LINES_IN_A_STEP = 6;

/** The text of each entry, by id. `known` finds a record as the GM sent it, or as it was before it went. */
export function stepTexts(
  records: Records,
  entries: HandOver['entries'],
  known: (id: string) => GameRecord | undefined,
): Map<string, string> {
  // Only a field's present value is known, so it is told at the last step that wrote it.
  const lastWrite = new Map(
    entries.flatMap(({ changes }) =>
      changes.flatMap((patch) => (patch.also ?? []).map((field) => [`${patch.id}.${field}`, patch] as const)),
    ),
  );
  const differenceOf = (patch: FilteredPatch): Difference[] => {
    const record = known(patch.id);
    if (!record) return [];
    if (!patch.after) return [[record, undefined]];
    if (!patch.before) return [[undefined, record]];
    const written = (patch.also ?? []).filter((field) => lastWrite.get(`${patch.id}.${field}`) === patch);
    const counts = Object.keys({ ...patch.before, ...patch.after });
    if (written.length + counts.length === 0) return [];
    const at = (values: Record<string, unknown>): GameRecord => ({
      ...record,
      ...Object.fromEntries(counts.map((count) => [count, values[count] ?? 0])),
    });
    const untold = Object.fromEntries(written.map((field) => [field, UNTOLD]));
    return [[{ ...at(patch.before), ...untold }, at(patch.after)]];
  };
  return new Map(
    entries.map(({ id, changes }) => {
      const lines = changeLines(records, changes.flatMap(differenceOf));
      const rest = lines.length - LINES_IN_A_STEP;
      const told = [...lines.slice(0, LINES_IN_A_STEP), ...(rest > 0 ? [`and ${rest} more`] : [])];
      return [id, told.join('; ').slice(0, NOTE_LIMIT)];
    }),
  );
}

/** What has become of the party's other characters between two hand-overs. */
export function glanceLines(before: readonly CharacterGlance[], after: readonly CharacterGlance[]): string[] {
  return after.flatMap(({ id, name, hp, level, state }) => {
    const was = before.find((one) => one.id === id);
    if (!was) return [];
    const parts = [
      was.hp !== hp && `HP ${was.hp} → ${hp}`,
      was.level !== level && `Level ${was.level} → ${level}`,
      was.state !== state && (state ? `now ${state}` : `no longer ${was.state}`),
    ].filter(Boolean);
    return parts.length > 0 ? `${name}: ${parts.join(', ')}` : [];
  });
}
