import { capitalised, fieldName, same } from '../../../engine';
import { fieldsOf, type SyncedKind } from './synced-kinds';

const LABELS: Record<string, string> = {
  maxHp: 'Max HP',
  rationsADay: 'Rations a day',
  calling: 'Class',
  luc: 'Luck',
  damage: 'Damage die',
  strokes: 'Drawing',
  owner: 'Carrier',
};

export function labelOf(field: string): string {
  return LABELS[field] ?? (field.length < 4 ? field.toUpperCase() : capitalised(fieldName(field)));
}

/** "Hilda", "Pitchfork", "career". */
export function titleOf(sort: SyncedKind, values: readonly unknown[]): string {
  const { name, tokens } = fieldsOf(sort, values);
  return String(name || (tokens === undefined ? sort.kind.noun[0] : 'Boons'));
}

export type NameOf = (character: unknown) => string;

export function shown(field: string, value: unknown, nameOf: NameOf): string {
  if (!field) return value ? 'Kept' : 'Removed';
  if (field === 'owner') return nameOf(value);
  if (field === 'death') return value === null ? 'alive' : `dead${value ? ` (${value})` : ''}`;
  if (field === 'strokes') return `${(value as unknown[]).length} strokes`;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return (Array.isArray(value) ? value.join(', ') : String(value ?? '').replace(/^gi:/, '')) || 'none';
}

const brief = (text: string): string => (text.length > 90 ? `${text.slice(0, 89)}…` : text);

/** "Hilda: HP 4 → 2, XP 0 → 1". */
export function changeLine(
  sort: SyncedKind,
  was: readonly unknown[],
  now: readonly unknown[],
  nameOf: NameOf,
): string | undefined {
  if (!was[0] && !now[0]) return undefined;
  const values = was[0] ? was : now;
  const title = titleOf(sort, values);
  const owner = sort.parent && nameOf(values[1]);
  if (was[0] !== now[0]) {
    if (owner) return `${owner} ${now[0] ? 'gains' : 'loses'}: ${title}`;
    if (sort.key) return `${title}: ${now[0] ? now[1] : 0}`;
    return now[0] ? `${title}${now[2] ? ` (${now[2]})` : ''} joins` : `${title} leaves`;
  }
  const parts = sort.fields.flatMap((field, at) => {
    if (same(was[at], now[at])) return [];
    const [before, after] = [was, now].map((side) => brief(shown(field, side[at], nameOf)));
    if (field === 'death') return `now ${after}`;
    if (was[at] === true || now[at] === true) return `${now[at] ? 'now' : 'no longer'} ${fieldName(field)}`;
    return `${labelOf(field)} ${before} → ${after}`;
  });
  return parts.length > 0 ? `${owner ? `${owner}’s ` : ''}${title}: ${parts.join(', ')}` : undefined;
}
