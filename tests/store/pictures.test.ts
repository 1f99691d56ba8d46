import 'fake-indexeddb/auto';
import { createHash } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { backupText, readBackup, writeBackup } from '../../src/store/backup-file';
import { copyOf, previewOf } from '../../src/store/backup-preview';
import { BACKUP } from '../../src/store/backup-schema';
import { unpackText } from '../../src/store/packed-text';
import { hashOf } from '../../src/store/pictures/bytes';
import { replacingPictures } from '../../src/store/pictures/restore';
import { freePictures, picturesHeldBy, readPicture, savePictures } from '../../src/store/pictures/storage';

function file(text: string) {
  const bytes = new TextEncoder().encode(text);
  return { hash: createHash('sha256').update(bytes).digest('hex'), bytes };
}
const [shared, own] = [file('shared'), file('own')];
const campaign = (id: string, pictures) => ({
  id,
  records: [{ id: 'campaign', kind: 'campaign', campaign: id }],
  entries: [],
  pictures,
});
const held = async (id: string) => (await picturesHeldBy(id)).map(({ hash }) => hash);
const stored = async ({ hash }) => new TextDecoder().decode(await readPicture(hash));
const done = async () => {};

beforeEach(() => freePictures(() => true));

test('a hash is SHA-256', async () => {
  expect(await hashOf(new TextEncoder().encode('abc'))).toBe(
    'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad',
  );
});

test('erasing a campaign frees only what no other uses', async () => {
  await savePictures('a', [shared, own]);
  await savePictures('b', [shared]);
  await replacingPictures([{ id: 'a', records: [], entries: [] }], done);
  expect([await held('a'), await held('b')]).toEqual([[], [shared.hash]]);
  expect([await stored(shared), await readPicture(own.hash)]).toEqual(['shared', undefined]);
});

test('a backup holds a picture once, and a copy of a campaign gets it back', async () => {
  await savePictures('a', [shared]);
  const listed = [{ hash: shared.hash }];
  const text = await backupText({ at: 0, campaigns: [campaign('a', listed), campaign('b', listed)] });
  let lines = '';
  for await (const [piece] of unpackText(BACKUP, text)) lines += piece;
  expect(lines.split(btoa('shared'))).toHaveLength(2);
  await freePictures(() => true);
  const { campaigns } = await readBackup(text);
  await replacingPictures([copyOf(campaigns[1], 'copy')], done);
  expect([await held('copy'), await stored(shared)]).toEqual([[shared.hash], 'shared']);
});

test('bytes that do not match their hash are left out of a restore, and counted', async () => {
  const pictures = [{ hash: shared.hash, bytes: own.bytes }, own];
  const { campaigns } = await readBackup(await backupText({ at: 0, campaigns: [campaign('a', pictures)] }));
  expect(previewOf(campaigns[0], []).contents).toEqual([
    '1 picture',
    '1 damaged picture to leave out',
    '0 journal lines',
  ]);
  await replacingPictures(campaigns, done);
  expect(await held('a')).toEqual([own.hash]);
});

test('a backup says how many pictures storage did not give', async () => {
  const backup = { at: 0, campaigns: [campaign('a', [{ hash: own.hash }])] };
  expect((await writeBackup(backup)).unreadPictures).toBe(1);
});

test('a restore that fails leaves the pictures as they were', async () => {
  await savePictures('a', [own]);
  const failing = replacingPictures([campaign('a', [shared])], () => Promise.reject(new Error('Full')));
  await expect(failing).rejects.toThrow('Full');
  expect([await held('a'), await readPicture(shared.hash)]).toEqual([[own.hash], undefined]);
});

test('the 1,001st picture is refused, and one that is here already takes no room', async () => {
  await savePictures('a', [shared, ...Array.from({ length: 999 }, (_, at) => file(String(at)))]);
  await expect(savePictures('b', [own])).rejects.toThrow('at most 1,000 pictures');
  await savePictures('b', [shared]);
  expect([await held('b'), await readPicture(own.hash)]).toEqual([[shared.hash], undefined]);
});
