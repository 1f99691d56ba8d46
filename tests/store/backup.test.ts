import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allKinds } from '../../src/app/catalogue/kinds';
import { BACKUP_LIMIT, backupText, checksum, refuseOversized } from '../../src/store/backup-file';
import { withUnsaved } from '../../src/store/backup-gather';
import { copyOf, previewOf } from '../../src/store/backup-preview';
import { readBackup } from '../support/read-backup';

const head = (name = 'Keep') => ({ id: 'campaign', kind: 'campaign', campaign: 'c', name, luck: false });
const party = (rations) => ({ id: 'p', kind: 'party', campaign: 'c', name: 'Mob', rations });
const entry = (id, before, after, more = {}) => ({
  id,
  campaign: 'c',
  device: 'd',
  at: 5,
  text: id,
  faces: [],
  changes: [{ id: (before ?? after).id, before, after }],
  ...more,
});
const campaign = (name?) => ({
  id: 'c',
  records: [head(name), party(9)],
  entries: [entry('e1', null, head(name), { fixed: true }), entry('e2', null, party(9))],
});
const backup = (name?) => ({ at: 7, campaigns: [campaign(name)] });
const text = backupText(backup());

describe('the backup file', () => {
  test('is checked by the standard CRC-32', () => {
    expect(checksum('123456789')).toBe('cbf43926');
  });

  test('carries any text as ASCII, through a byte order mark and CRLF', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (name) => {
        const written = backupText(backup(name));
        expect(written).toMatch(/^[ -~\n]+$/);
        expect(readBackup(`\ufeff${written.replaceAll('\n', '\r\n')}`)).toEqual(backup(name));
      }),
    );
  });

  test('is plain JSON under one checksum, though written and read in pieces', () => {
    const entries = Array.from({ length: 6000 }, (_, n) => entry(`e${n}`, party(n), party(n + 1)));
    const long = { at: 7, campaigns: [{ ...campaign(), entries }] };
    const body = JSON.stringify(long);
    const written = backupText(long);
    expect(written).toBe(
      `Rushlight backup, format 1, length ${body.length}, checksum ${checksum(body)}\n${body}\n`,
    );
    expect(body.length).toBeGreaterThan(1_000_000);
    expect(readBackup(written)).toEqual(long);
  });

  test('is refused wherever it is cut', () => {
    for (let end = text.indexOf(', length'); end < text.length - 1; end++) {
      expect(() => readBackup(text.slice(0, end))).toThrow('cut short');
    }
  });

  test('is refused whichever character of its contents is changed or lost', () => {
    for (let at = text.indexOf('{'); at < text.length - 1; at++) {
      for (const put of ['~', ''])
        expect(() => readBackup(text.slice(0, at) + put + text.slice(at + 1))).toThrow(/damaged|cut short/);
    }
  });

  test('names what is empty, foreign, newer or too large', () => {
    expect(() => readBackup(' \n')).toThrow('empty');
    expect(() => readBackup('{"campaigns":[]}')).toThrow('not a Rushlight backup');
    expect(() => readBackup('Rushlight backup, format 99; anything')).toThrow('newer Rushlight');
    expect(() => refuseOversized(BACKUP_LIMIT + 1)).toThrow('at most 250 MB');
  });

  test('passes records and journal through the migrations since its format', () => {
    const migrations = [2, 10].map(
      (by) => (record) => (record.kind === 'party' ? { ...record, rations: record.rations * by } : record),
    );
    const [{ records, entries }] = readBackup(backupText(backup(), 2), migrations).campaigns;
    expect([records[1], entries[1].changes[0].after]).toEqual([party(90), party(90)]);
  });

  test.each([
    ['journal line cannot be read', (c) => (c.entries[1].text = {})],
    ['journal line cannot be read', (c) => (c.entries[1].at = 1e20)],
    ['record cannot be read', (c) => c.records.push(null)],
    ['journal line twice', (c) => c.entries.push(c.entries[0])],
    ['record twice', (c) => c.records.push(party(1))],
    ['lost its name', (c) => c.records.shift()],
    ['mixes up two campaigns', (c) => (c.records[1].campaign = 'other')],
    ['does not match its records', (c) => (c.entries[1].changes[0].after.campaign = 'other')],
  ])('with a right checksum is still refused: %s', (message, spoil) => {
    const spoilt = backup();
    spoil(spoilt.campaigns[0]);
    expect(() => readBackup(backupText(spoilt))).toThrow(message);
  });
});

test('a record that was set aside is restored as it is, and counted apart', () => {
  const own = backup();
  own.campaigns[0].records.push({ ...party('lots'), id: 'q' });
  const [read] = readBackup(backupText(own)).campaigns;
  expect(read).toEqual(own.campaigns[0]);
  expect(previewOf(read, allKinds)).toEqual({
    name: 'Keep',
    contents: ['1 party', '2 journal lines'],
    unreadable: 1,
    lastPlayed: 5,
  });
});

test('unsaved steps go in once each, and a clashing one is left out', () => {
  const saved = campaign();
  const { records, entries } = withUnsaved(saved, [
    saved.entries[1],
    entry('e3', party(9), party(5)),
    entry('e4', party(5), party(9), { undoes: 'e3' }),
    entry('e5', party(1), party(0)),
    entry('e6', party(9), party(7)),
    entry('e7', party(7), party(3), { campaign: 'other' }),
  ]);
  expect(records).toEqual([head(), party(7)]);
  expect(entries.map(({ id, undone }) => (undone ? `(${id})` : id))).toEqual([
    'e1',
    'e2',
    '(e3)',
    'e4',
    'e6',
  ]);
});

test('a copy keeps nothing of the old id, and its name fits', () => {
  const copy = copyOf(campaign('x'.repeat(80)), 'new');
  expect(JSON.stringify(copy)).not.toContain('"c"');
  expect(previewOf(copy, allKinds)).toMatchObject({ name: `${'x'.repeat(69)} (restored)`, unreadable: 0 });
});
