import type { GameRecord, Kind, Records } from '../../../engine';
import { Clash, capitalised, changedFields, fieldName, ownerIds } from '../../../engine';
import { DeviceOwner } from '../../../tools';

type Loose = GameRecord & Record<string, unknown>;
type Difference = [before: GameRecord | undefined, after: GameRecord | undefined];

const brief = (text: string): string => (text.length > 90 ? `${text.slice(0, 89)}…` : text);

export function labelOf(kind: Kind | undefined, field: string): string {
  return kind?.labels?.[field] ?? (field.length < 4 ? field.toUpperCase() : capitalised(fieldName(field)));
}

/** "Hilda", "Pitchfork", "career". */
export function titleOf(records: Records, record: GameRecord): string {
  const { name, title } = record as Loose;
  return brief(String(name || title || (records.kinds().get(record.kind)?.noun[0] ?? record.kind)));
}

function ownerOf(records: Records, record: GameRecord): GameRecord | undefined {
  const kind = records.kinds().get(record.kind);
  const owner = records.stored(ownerIds(kind, record)[0] ?? '');
  // Everyone is of the party, so that goes without saying.
  return owner?.kind === 'party' ? undefined : owner;
}

/** "Hilda", "Hilda’s Pitchfork". */
export function fullTitleOf(records: Records, record: GameRecord): string {
  const owner = ownerOf(records, record);
  return owner
    ? `${titleOf(records, owner)}’s ${titleOf(records, record)}`
    : capitalised(titleOf(records, record));
}

/** A field's value in words. */
export function valueText(records: Records, field: string, value: unknown): string {
  if (field === 'death') return value === undefined ? 'alive' : `dead${value ? ` (${value})` : ''}`;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value) && value.every((one) => typeof one !== 'object'))
    return value.map((one) => valueText(records, '', one)).join(', ') || 'none';
  if (value && typeof value === 'object')
    return Array.isArray(value) ? `a list of ${value.length}` : 'changed';
  const named = typeof value === 'string' && /^\d\w{7,}$/.test(value) && records.stored(value);
  return named ? titleOf(records, named) : String(value ?? '').replace(/^gi:/, '') || 'none';
}

/** "Hilda: HP 4 → 2, XP 0 → 1". */
function changeLine(records: Records, [before, after]: Difference): string {
  const record = (before ?? after) as Loose;
  const owner = ownerOf(records, record);
  const title = titleOf(records, record);
  if (!before || !after) {
    if (owner) return `${titleOf(records, owner)} ${after ? 'gains' : 'loses'}: ${title}`;
    if (record.kind !== 'character') return `${after ? 'New' : 'Removed'}: ${title}`;
    return after ? `${title}${record.occupation ? ` (${record.occupation})` : ''} joins` : `${title} leaves`;
  }
  const kind = records.kinds().get(record.kind);
  const parts = changedFields(before, after).map((field) => {
    const [was, now] = [record[field], (after as Loose)[field]];
    if (field === 'death') return `now ${valueText(records, field, now)}`;
    if (was === true || now === true) return `${now ? 'now' : 'no longer'} ${fieldName(field)}`;
    if (typeof (was ?? now) === 'object' && !Array.isArray(was ?? now))
      return `${labelOf(kind, field)} changed`;
    return `${labelOf(kind, field)} ${[was, now].map((value) => brief(valueText(records, field, value))).join(' → ')}`;
  });
  return `${fullTitleOf(records, record)}: ${parts.join(', ')}`;
}

/** A line for each changed record. What comes or goes with its owner has none of its own. */
export function changeLines(records: Records, differences: readonly Difference[]): string[] {
  const cameOrWent = new Set(
    differences
      .flatMap(([before, after]) => (before && after ? [] : ((before ?? after) as GameRecord)))
      .flatMap(({ id, kind }) => (kind === 'party' ? [] : id)),
  );
  return differences
    .filter(([before, after]) => {
      const record = (before ?? after) as GameRecord;
      const kind = records.kinds().get(record.kind);
      if (kind?.bookkeeping || kind === Clash || kind === DeviceOwner) return false;
      return !!(before && after) || !ownerIds(kind, record).some((id) => cameOrWent.has(id));
    })
    .map((difference) => changeLine(records, difference));
}
