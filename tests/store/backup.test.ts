import { crc32, deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allKinds } from '../../src/app/catalogue/kinds';
import { muster } from '../../src/characters/muster/rules/muster';
import { Character } from '../../src/characters/party/records';
import { BACKUP_LIMIT, backupText, readBackup, refuseOversized } from '../../src/store/backup-file';
import { withUnsaved } from '../../src/store/backup-gather';
import { copyOf, previewOf } from '../../src/store/backup-preview';
import { checksum } from '../../src/store/checksum';
import { FORMAT } from '../../src/store/format';
import { repairCopy } from '../../src/store/repair-copy';
import {
  compareCopies,
  forOtherDevice,
  parcelFromCampaign,
} from '../../src/sync/exchange/rules/whole-campaign';
import { pack } from '../../src/sync/transports/parcel-text';
import { Device } from '../support/device';

const head = (name = 'Keep') => ({ id: 'campaign', kind: 'campaign', campaign: 'c', name, luck: false });
const party = (rations) => ({ id: 'p', kind: 'party', campaign: 'c', name: 'Mob', rations });
const entry = (tick, before, after) => ({
  id: `e${tick}`,
  tick,
  device: 'd',
  at: 5,
  text: 'Played',
  changes: [{ id: 'p', kind: 'party', before, after }],
});
const campaign = (name?) => ({
  id: 'c',
  records: [head(name), party(9)],
  entries: [entry(1, null, { name: 'Mob', rations: 8 }), entry(2, { rations: 8 }, { rations: 9 })],
});
const backup = (name?) => ({ at: 7, campaigns: [campaign(name)] });
const text = await backupText(backup());

/** Any body under a true header, made without the app's code. */
const sealed = (body: string, format = 2) =>
  `Rushlight backup, format ${format}, length ${body.length}, checksum ${crc32(body).toString(16).padStart(8, '0')}\n${body}\n`;

describe('the backup file', () => {
  test('is checked by the standard CRC-32', () => {
    expect(checksum('123456789')).toBe('cbf43926');
  });

  test('carries any text as ASCII, through a byte order mark, CRLF, quoting and a signature', async () => {
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: 'binary' }), fc.string(), async (name, signature) => {
        const written = await backupText(backup(name));
        expect(written).toMatch(/^[ -~\n]+$/);
        const mailed = `\ufeff${written.replaceAll('\n', '\r\n> ')}-- \n${signature}`;
        expect(await readBackup(mailed)).toEqual(backup(name));
      }),
    );
  });

  test('is lines of JSON in zlib and base 64, though written and read in pieces', async () => {
    const entries = Array.from({ length: 6000 }, (_, n) => ({
      ...entry(n, {}, { rations: n }),
      text: 'é🕯'.repeat(30),
    }));
    const long = { at: 7, campaigns: [{ ...campaign(), entries }] };
    const written = await backupText(long);
    const [header, ...lines] = written.split('\n');
    expect(sealed(lines.join('')).split('\n')[0]).toBe(header);
    expect(lines.every((line) => line.length <= 76)).toBe(true);
    const json = inflateSync(Buffer.from(lines.join(''), 'base64'))
      .toString()
      .trim()
      .split('\n');
    expect(json.flatMap((line) => JSON.parse(line).entries ?? [])).toEqual(entries);
    expect(json).toHaveLength(3 + 6);
    expect(await readBackup(written)).toEqual(long);
  });

  test('is refused wherever it is cut', async () => {
    for (let end = text.indexOf(', length'); end < text.length - 1; end++)
      await expect(readBackup(text.slice(0, end))).rejects.toThrow('cut short');
  });

  test('is refused whichever character of its contents is changed or lost', async () => {
    for (let at = text.indexOf('\n'); at < text.length; at++) {
      for (const put of text[at] === '\n' ? [] : ['~', ''])
        await expect(readBackup(text.slice(0, at) + put + text.slice(at + 1))).rejects.toThrow(
          /damaged|cut short/,
        );
    }
  });

  test('names what is empty, foreign, a parcel, newer or too large', async () => {
    await expect(readBackup(' \n')).rejects.toThrow('empty');
    await expect(readBackup('{"campaigns":[]}')).rejects.toThrow('not a Rushlight backup');
    await expect(readBackup(await pack({}))).rejects.toThrow('is a parcel');
    await expect(readBackup('Rushlight backup, format 99; anything')).rejects.toThrow('newer Rushlight');
    expect(() => refuseOversized(BACKUP_LIMIT + 1)).toThrow('at most 250 MB');
    const swollen = deflateSync(Buffer.alloc(BACKUP_LIMIT + 1, ' '), { level: 1 });
    await expect(readBackup(sealed(swollen.toString('base64')))).rejects.toThrow('at most 250 MB');
  }, 120_000);

  test('in format 1 is migrated, and refused when cut or altered', async () => {
    const changes = [{ id: 'p', before: party(8), after: party(9) }];
    const entries = [{ id: 'e1', campaign: 'c', device: 'd', at: 5, text: 'Played', faces: [], changes }];
    const old = () => sealed(JSON.stringify({ at: 7, campaigns: [{ ...campaign(), entries }] }), 1);
    const [read] = (await readBackup(`\ufeff${old()}-- \nAnn`)).campaigns;
    expect(read.records).toEqual(campaign().records);
    expect(read.entries.find(({ id }) => id === 'e1').changes).toEqual(campaign().entries[1].changes);
    await expect(readBackup(old().slice(0, -9))).rejects.toThrow('cut short');
    await expect(readBackup(old().replace('Mob', 'Job'))).rejects.toThrow('damaged');
    changes[0].after.campaign = 'other';
    await expect(readBackup(old())).rejects.toThrow('does not match its records');
  });

  test.each([
    ['journal line cannot be read', (c) => (c.entries[1].text = {})],
    ['journal line cannot be read', (c) => (c.entries[1].at = 1e20)],
    ['record cannot be read', (c) => c.records.push(null)],
    ['journal line twice', (c) => c.entries.push(c.entries[0])],
    ['record twice', (c) => c.records.push(party(1))],
    ['lost its name', (c) => c.records.shift()],
    ['mixes up two campaigns', (c) => (c.records[1].campaign = 'other')],
    [
      'does not match its records',
      (c) => (c.entries[1].changes[0] = { id: 'p', kind: 'party', before: null, after: null }),
    ],
    ['journal line cannot be read', (c) => (c.entries[1].received = [{}])],
  ])('with a right checksum is still refused: %s', async (message, spoil) => {
    const spoilt = backup();
    spoil(spoilt.campaigns[0]);
    await expect(readBackup(await backupText(spoilt))).rejects.toThrow(message);
  });
});

test('a record that was set aside is restored as it is, and counted apart', async () => {
  const own = backup();
  own.campaigns[0].records.push({ ...party('lots'), id: 'q' });
  const [read] = (await readBackup(await backupText(own))).campaigns;
  expect(read).toEqual(own.campaigns[0]);
  expect(previewOf(read, allKinds)).toEqual({
    name: 'Keep',
    contents: ['1 party', '2 journal lines'],
    unreadable: 1,
    lastPlayed: 5,
  });
});

test('unsaved steps go in once each, and one that another tab overtook is left out', () => {
  const step = (tick, follows, rations) => ({
    entry: entry(tick, {}, { rations }),
    follows,
    written: [['p', party(rations)]],
  });
  const { records, entries } = withUnsaved(campaign(), [
    step(2, 'e1', 9),
    step(3, 'e2', 5),
    step(4, 'e3', 7),
    step(5, 'e2', 0),
  ]);
  expect(records).toEqual([head(), party(7)]);
  expect(entries.map(({ id }) => id)).toEqual(['e1', 'e2', 'e3', 'e4']);
});

test('a copy keeps nothing of the old id, and its name fits', () => {
  const copy = copyOf(campaign('x'.repeat(80)), 'new');
  expect(JSON.stringify(copy)).not.toContain('"c"');
  expect(previewOf(copy, allKinds)).toMatchObject({ name: `${'x'.repeat(69)} (restored)`, unreadable: 0 });
});

describe('a whole campaign from another device', () => {
  function twoDevices() {
    const laptop = Device.started('laptop');
    const [id] = laptop.act(muster, { players: ['Ann'], each: 1 }).villagers;
    laptop.set(id, { hp: 5, maxHp: 5, coins: 0, xp: 0 });
    return { laptop, phone: new Device('phone').restore(forOtherDevice(laptop.backup())), id };
  }
  const merge = (into: Device, from: Device) =>
    into.take(parcelFromCampaign(from.backup(), into.head.has, FORMAT));

  test('merges both ways, again and again', () => {
    const { laptop, phone, id } = twoDevices();
    for (const round of [1, 2, 3]) {
      laptop.set(id, { coins: round });
      phone.set(id, { xp: round });
      expect(compareCopies(phone.backup(), laptop.backup())).toEqual({
        ahead: true,
        behind: true,
        mergeable: true,
      });
      merge(phone, laptop);
      expect(parcelFromCampaign(laptop.backup(), phone.head.has, FORMAT)).toBeUndefined();
      merge(laptop, phone);
      expect(laptop.get(Character, id)).toMatchObject({ coins: round, xp: round });
      expect(phone.state()).toEqual(laptop.state());
    }
  });

  test('is answered by a short parcel', () => {
    const { laptop, phone, id } = twoDevices();
    phone.set(id, { xp: 1 });
    const parcel = phone.toOtherDevice();
    expect(parcel.entries).toHaveLength(1);
    laptop.take(parcel);
    expect(laptop.get(Character, id).xp).toBe(1);
  });

  test('is not merged if it is a player’s', () => {
    const ann = Device.started('Ann');
    ann.take(twoDevices().laptop.handOver('Ann'));
    expect(compareCopies(ann.backup(), ann.backup()).mergeable).toBe(false);
  });

  test('with 8 of 5 HP is repaired, and the same repair on two devices counts once', () => {
    const { laptop, phone, id } = twoDevices();
    for (const device of [laptop, phone]) {
      device.records.set(id, { ...device.get(Character, id), hp: 8 });
      device.act(repairCopy, device.head);
    }
    laptop.set(id, { hp: 4 });
    phone.set(id, { xp: 1 });
    merge(phone, laptop);
    merge(laptop, phone);
    for (const device of [laptop, phone]) expect(device.get(Character, id)).toMatchObject({ hp: 4, xp: 1 });
  });
});
