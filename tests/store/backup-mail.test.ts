import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readBackup } from '../../src/store/backup-file';

const fixture = (name) => readFileSync(`tests/fixtures/format-1/${name}`);
const old = gunzipSync(fixture('backup.rushlight.txt.gz')).toString();
const SIGNATURE = '\n\n-- \nSent from my phone {é}\n';

test.each([
  ['a signature', old + SIGNATURE],
  ['a greeting and a signature', `Here it is.\n\n${old}${SIGNATURE}`],
  [
    'wrapping and quoting',
    `Ann wrote:\r\n${old.replace(/.{1,70}/g, '> $&\r\n').replaceAll('\n\n', '\n')}${SIGNATURE}`,
  ],
])('a format 1 backup is read through %s', async (_, mailed) => {
  expect(await readBackup(mailed)).toEqual(await readBackup(old));
});

test('a format 1 parcel is refused as a parcel, and a cut backup as cut short', async () => {
  await expect(readBackup(fixture('parcel-over.txt') + SIGNATURE)).rejects.toThrow('is a parcel');
  await expect(readBackup(`Here it is.\n${old.slice(0, 5000)}${SIGNATURE}`)).rejects.toThrow('cut short');
});
