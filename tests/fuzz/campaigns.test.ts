import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { allKinds } from '../../src/app/catalogue/kinds';
import { muster } from '../../src/characters/muster/rules/muster';
import { changeHp } from '../../src/characters/party/rules/health';
import { addItem } from '../../src/characters/party/rules/inventory';
import {
  emptyHead,
  headAfter,
  markUndone,
  nextUndo,
  play,
  seededChance,
  undoEntry,
  validationError,
} from '../../src/engine';
import { backupText, readBackup } from '../../src/store/backup-file';
import { previewOf } from '../../src/store/backup-preview';
import { FORMAT } from '../../src/store/format';
import { LiveRecords } from '../../src/store/live-records';
import { repairCopy } from '../../src/store/repair-copy';
import { arrivalOf } from '../../src/sync/exchange/rules/arrival';
import { readParcel } from '../../src/sync/exchange/rules/parcel';
import { acceptSharedContent, previewSharedContent } from '../../src/sync/exchange/rules/shared-content';
import { compareCopies, parcelFromCampaign } from '../../src/sync/exchange/rules/whole-campaign';
import { unpack } from '../../src/sync/transports/parcel-text';
import { byDay, journalLines } from '../../src/tools/journal/days';
import { frozen, GM } from '../format/frozen';
import { Device } from '../support/device';
import { packed, sealed } from '../support/sealed';
import { linkedTable, pass } from '../sync/link/table';
import { anyPlace, editJson, jsonEdits, runs, TIMEOUT, unlessRefused } from './mutations';

const options = { timeout: TIMEOUT };
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Runs the check on edited copies of a sound value. It says whether the copy was taken, and some must be. */
async function fuzz(sound: object, times: number, check: (edited) => Promise<unknown>) {
  let taken = 0;
  expect(await check(structuredClone(sound))).toBeTruthy();
  await fc.assert(
    fc.asyncProperty(jsonEdits, async (edits) => {
      const [edited, paths] = editJson(sound, edits);
      const result = await check(edited).catch((cause) => {
        throw new Error(`After ${paths}`, { cause });
      });
      if (result) taken++;
    }),
    runs(times),
  );
  expect(taken).toBeGreaterThan(0);
}

function expectSoundRecords(device: Device) {
  const faults = [...device.records.values()].flatMap((record) => {
    const kind = device.kinds().get(record.kind);
    return (kind ? validationError(kind, record) : `No kind ${record.kind}`) ?? [];
  });
  expect(faults.join()).toBe('');
}

/** Either the work is refused and nothing changes, or the campaign is sound and can still be read and backed up. */
async function changesSoundly(device: Device, work: () => unknown) {
  const before = device.backup();
  if (!(await unlessRefused(work))) return void expect(device.backup()).toEqual(before);
  expectSoundRecords(device);
  byDay(journalLines(device.journal, []));
  const last = { ...device.backup(), entries: device.journal.slice(-1) };
  if (device.stored('campaign')) await readBackup(await backupText({ at: 0, campaigns: [last] }));
  return true;
}

const takes = (saved) => (json) => {
  const device = new Device('receiver').restore(saved);
  return changesSoundly(device, async () => {
    const parcel = readParcel(await unpack(packed('parcel', JSON.stringify(json))), FORMAT);
    const input = { parcel, head: device.head, recent: device.journal };
    arrivalOf(device, input, { player: false, played: true });
    return device.take(parcel);
  });
};

/** A GM, the GM's laptop and a player, each with steps that the others lack. */
function smallTable() {
  const [gm, ann] = [Device.started('gm'), Device.started('Ann')];
  const [hilda] = gm.act(muster, { players: ['Ann', 'Bob'], each: 1 }).villagers;
  gm.set(hilda, { hp: 4, maxHp: 4 });
  ann.take(gm.handOver('Ann'));
  const laptop = new Device('laptop').restore(gm.backup());
  for (const device of [ann, gm, laptop]) {
    device.act(changeHp, { id: hilda, by: -1 });
    device.act(addItem, { owner: hilda, name: 'Rope' });
    device.undo();
    device.set(hilda, { looks: device.name });
  }
  laptop.take(ann.handIn());
  return { gm, ann, laptop };
}

test.each([
  ['a hand-over', ({ gm, ann }) => [gm.handOver('Ann'), ann]],
  ['a first hand-over', ({ gm }) => [gm.handOver('Bob'), Device.started('Bob')]],
  ['a hand-in', ({ gm, ann }) => [ann.handIn(), gm]],
  ['a GM’s parcel', ({ gm, laptop }) => [laptop.toOtherDevice(), gm]],
])('%s is refused, or leaves a sound campaign', options, async (_, exchange) => {
  const [parcel, receiver] = exchange(smallTable());
  await fuzz(parcel, 100, takes(receiver.backup()));
});

test.each([
  ['a value that its field cannot take', { looks: 7 }],
  ['another kind', { kind: 'item' }],
  ['another campaign', { campaign: 'other' }],
])('a GM’s parcel that gives a record %s is refused', (_, after) => {
  const { gm, laptop } = smallTable();
  laptop.set(laptop.unchecked('character')[0].id, { looks: 'Pale' });
  const parcel = laptop.toOtherDevice();
  Object.assign(parcel.entries.at(-1).changes[0].after, after);
  parcel.entries.at(-1).tick += 100;
  expect(() => gm.take(readParcel(parcel, FORMAT))).toThrow('This parcel is damaged');
});

test.each(['over', 'in'])('so is format 1’s hand-%s', options, async (name) => {
  const { campaigns } = await readBackup(frozen(1, 'backup.rushlight.txt.gz'));
  const saved = name === 'over' ? Device.started('Ann').backup() : campaigns.find(({ id }) => id === GM);
  await fuzz(await unpack(frozen(1, `parcel-${name}.txt`)), 50, takes(saved));
});

test.each(['tarot', 'depths', 'table'])('so is a shared %s', options, async (name) => {
  await fuzz(await unpack(frozen(1, `parcel-${name}.txt`)), 60, (json) => {
    const device = Device.started('gm');
    return changesSoundly(
      device,
      () => previewSharedContent(device, json) && device.act(acceptSharedContent, json),
    );
  });
});

/** A backup may hold damaged records, which are set aside. It must still preview, open, undo and merge. */
async function restores(text: string, here) {
  const backup = await unlessRefused(() => readBackup(text));
  for (const campaign of backup?.campaigns ?? []) {
    previewOf(campaign, allKinds);
    const head = campaign.entries.reduce(headAfter, emptyHead(campaign.id, 'new'));
    const records = new LiveRecords();
    records.reset(campaign.records);
    const where = { campaign: campaign.id, id: '' };
    await unlessRefused(() => play(repairCopy, head, records, seededChance(''), where));
    byDay(journalLines(campaign.entries, []));
    const last = nextUndo(markUndone(campaign.entries));
    if (last) await unlessRefused(() => play(undoEntry, last, records, seededChance(''), where));
    if (campaign.id !== here.id || !compareCopies(here, campaign).mergeable) continue;
    const device = new Device('here').restore(here);
    await changesSoundly(device, () => {
      const parcel = parcelFromCampaign(campaign, device.head.has, FORMAT);
      return parcel && device.take(parcel);
    });
  }
  return backup;
}

test('a backup is refused, or opens and merges', options, async () => {
  const { gm, laptop } = smallTable();
  const [, ...body] = (await backupText({ at: 0, campaigns: [laptop.backup()] })).split('\n');
  const json = String(inflateSync(Buffer.from(body.join(''), 'base64')));
  const lines = json
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  await fuzz(lines, 150, (edited) =>
    restores(packed('backup', edited.map((line) => JSON.stringify(line)).join('\n')), gm.backup()),
  );
});

test('so is a backup of format 1', options, async () => {
  const text = frozen(1, 'backup.rushlight.txt.gz');
  const [here] = (await readBackup(text)).campaigns;
  await fuzz(JSON.parse(text.slice(text.indexOf('{')).replace(/\n/g, '')), 30, (edited) =>
    restores(sealed('backup', JSON.stringify(edited), 1), here),
  );
});

test.each(['up', 'down'])(
  'an altered message %s the link is refused or taken, and never breaks it',
  options,
  async (way) => {
    vi.useFakeTimers();
    const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
    /** A link, and the messages that have gone this way over it. */
    const played = async () => {
      vi.clearAllTimers();
      const table = await linkedTable();
      for (const device of [table.gm, table.ann]) device.act(changeHp, { id: table.hilda, by: -1 });
      await pass();
      const sent = table.toAnn[way].frames.filter(({ length }) => length > 5);
      return { ...table, messages: sent.map((frame) => JSON.parse(String(Buffer.from(frame.subarray(5))))) };
    };
    await fc.assert(
      fc.asyncProperty(anyPlace, jsonEdits, async (at, edits) => {
        const { gm, ann, hilda, toAnn, messages } = await played();
        // The next step's message is altered on its way, or an altered earlier one takes its place.
        const end = toAnn[way];
        end.send = async (frame) => {
          delete end.send;
          const step =
            frame.length > 5 && at % 2 ? [JSON.parse(String(Buffer.from(frame.subarray(5))))] : messages;
          const [edited] = editJson(step[at % step.length], edits);
          await end.send(Uint8Array.from([...frame.subarray(0, 5), ...Buffer.from(JSON.stringify(edited))]));
        };
        (way === 'up' ? ann : gm).act(addItem, { owner: hilda, name: 'Rope' });
        await pass(2500);
        expect(errors.mock.calls).toEqual([]);
        for (const device of [gm, ann]) expectSoundRecords(device);
      }),
      runs(40),
    );
  },
);
