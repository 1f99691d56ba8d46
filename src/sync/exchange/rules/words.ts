import * as v from 'valibot';
import { findSpell } from '../../../content/dungeon-world/spells/spells';
import { allMoves } from '../../../content/moves';
import type { GameRecord, Kind, Records } from '../../../engine';
import {
  Clash,
  capitalised,
  changedFields,
  counted,
  fieldName,
  grouped,
  listed,
  ownerIds,
  pictureField,
  withoutLinks,
} from '../../../engine';
import { DeviceOwner } from '../../../tools';

type Loose = GameRecord & Record<string, unknown>;
export type Difference = [before: GameRecord | undefined, after: GameRecord | undefined];

const NAMES_IN_A_SUMMARY = 3;

/** Stands in a `Difference` for an earlier value that this device was never told. */
export const UNTOLD = '\0untold';

export function brief(text: string): string {
  const line = withoutLinks(text).replace(/\s+/g, ' ');
  return line.length > 90 ? `${line.slice(0, 89)}…` : line;
}

/** Short field names that are abbreviations. */
const ABBREVIATIONS = /\b(hp|xp|str|dex|con|int|wis|cha)\b/g;

export function labelOf(kind: Kind | undefined, field: string): string {
  return (
    kind?.labels?.[field] ??
    capitalised(fieldName(field).replace(ABBREVIATIONS, (word) => word.toUpperCase()))
  );
}

/** What a record or a part of one is called, if it says. */
function nameIn(value: object): string | undefined {
  const { name, title, text, label } = value as Loose;
  return [name, title, text, label].find((one): one is string => typeof one === 'string' && one !== '');
}

function nounOf(records: Records, kind: string): Kind['noun'] {
  const [one, many] = records.kinds().get(kind)?.noun ?? [kind, `${kind}s`];
  return [one.replaceAll('-', ' '), many.replaceAll('-', ' ')];
}

/** The name of the spell or move that a record is about. */
function subjectOf(record: GameRecord): string | undefined {
  const { spell, move } = record as Loose;
  return (typeof spell === 'string' ? findSpell(spell) : allMoves.find(({ id }) => id === move))?.name;
}

/** "Hilda", "Pitchfork", "portrait", "Bless (prepared spell)". */
export function titleOf(records: Records, record: GameRecord): string {
  const [noun] = nounOf(records, record.kind);
  const subject = subjectOf(record);
  return brief(nameIn(record) ?? (subject ? `${subject} (${noun})` : noun));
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

const isRecordId = (text: string): boolean => /^0[0-9a-z]{14}$/.test(text);

/** A field's value in words. */
export function valueText(records: Records, field: string, value: unknown): string {
  if (field === 'death') return value === undefined ? 'alive' : `dead${value ? ` (${value})` : ''}`;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return grouped(value).replace('-', '−');
  if (Array.isArray(value)) {
    if (value.some(Array.isArray)) return counted(value.length, field === 'strokes' ? 'stroke' : 'part');
    return value.map((one) => valueText(records, '', one)).join(', ') || 'none';
  }
  if (value && typeof value === 'object') {
    if (v.is(pictureField, value)) return `a picture of ${value.width} × ${value.height}`;
    const parts = Object.entries(value).map(
      ([key, one]) => `${fieldName(key)} ${valueText(records, key, one)}`,
    );
    return nameIn(value) ?? (parts.join(', ') || 'none');
  }
  const text = String(value ?? '');
  const named = /^\d\w{7,}$/.test(text) && records.stored(text);
  if (named) return titleOf(records, named);
  if (isRecordId(text)) return 'something removed';
  return (text.startsWith('gi:') ? text.slice(3).replaceAll('-', ' ') : text) || 'none';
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
    const label = labelOf(kind, field);
    if (was === true || now === true) return `${now ? 'now' : 'no longer'} ${label.toLowerCase()}`;
    const [from, to] = [was, now].map((value) => brief(valueText(records, field, value)));
    const nested = [was, now].flat().some((one) => one && typeof one === 'object');
    if (nested || from === to) return `${label} changed`;
    return was === UNTOLD ? `${label} now ${to}` : `${label} ${from} → ${to}`;
  });
  const subject = Object.values(before).includes(UNTOLD) ? after : before;
  return `${fullTitleOf(records, subject)}: ${parts.join(', ')}`;
}

/** What comes or goes with its owner is no change of its own. */
function listedChanges(records: Records, differences: readonly Difference[]): Difference[] {
  const cameOrWent = new Set(
    differences
      .flatMap(([before, after]) => (before && after ? [] : ((before ?? after) as GameRecord)))
      .flatMap(({ id, kind }) => (kind === 'party' ? [] : id)),
  );
  return differences.filter(([before, after]) => {
    const record = (before ?? after) as GameRecord;
    const kind = records.kinds().get(record.kind);
    if (kind?.bookkeeping || kind === Clash || kind === DeviceOwner) return false;
    return !!(before && after) || !ownerIds(kind, record).some((id) => cameOrWent.has(id));
  });
}

/** A line for each change. */
export function changeLines(records: Records, differences: readonly Difference[]): string[] {
  return listedChanges(records, differences).map((difference) => changeLine(records, difference));
}

function byKind(all: readonly GameRecord[]): [string, GameRecord[]][] {
  return [...new Set(all.map(({ kind }) => kind))].map((kind) => [
    kind,
    all.filter((one) => one.kind === kind),
  ]);
}

/** "9 rooms", "1 item". */
export function countsByKind(records: Records, all: readonly GameRecord[]): string[] {
  return byKind(all).map(([kind, { length }]) => counted(length, ...nounOf(records, kind)));
}

/** The same changes, with a line for each kind: "5 characters changed: Hilda, Olo, Wat and 2 more". */
export function summaryLines(records: Records, differences: readonly Difference[]): string[] {
  const changes = listedChanges(records, differences);
  const groups = {
    added: changes.flatMap(([before, after]) => (!before && after) || []),
    changed: changes.flatMap(([before, after]) => (before && after) || []),
    removed: changes.flatMap(([before, after]) => (!after && before) || []),
  };
  return Object.entries(groups).flatMap(([verb, all]) =>
    byKind(all).map(([kind, group]) => {
      const names = group
        .flatMap((one) => nameIn(one) ?? [])
        .slice(0, NAMES_IN_A_SUMMARY)
        .map(brief);
      const rest = group.length - names.length;
      const line = `${counted(group.length, ...nounOf(records, kind))} ${verb}`;
      return names.length > 0
        ? `${line}: ${listed(rest > 0 ? [...names, `${grouped(rest)} more`] : names)}`
        : line;
    }),
  );
}
