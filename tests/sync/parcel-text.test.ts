import { createHash } from 'node:crypto';
import { crc32, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/engine/refusal';
import { backupText } from '../../src/store/backup-file';
import { isBackup, PARCEL_LIMIT, pack, unpack } from '../../src/sync/transports/parcel-text';
import { addFrame, assembled, framesOf, type ScannedFrames } from '../../src/sync/transports/qr-frames';

const RUNS = { seed: 9, numRuns: 60 };
const HILDA = { name: 'Hilda Þórsdóttir 龍', hp: 4 };
const parcels = fc.jsonValue({ stringUnit: 'binary' }).map((value) => JSON.parse(JSON.stringify(value)));
const noise = (bytes: number, seed = '') =>
  createHash('shake256', { outputLength: bytes }).update(seed).digest('base64');

/** Any body under a true header, made without the app's code. */
function sealed(body: string | Uint8Array, format = 1) {
  const text = typeof body === 'string' ? body : Buffer.from(body).toString('base64');
  const sum = crc32(text).toString(16).padStart(8, '0');
  return `Rushlight parcel, format ${format}, length ${text.length}, checksum ${sum}\n${text}`;
}

test('a parcel comes through wrapping, stray marks and talk around it', async () => {
  const strays = fc.array(
    fc.tuple(fc.nat(), fc.constantFrom(' ', '\r\n', '\n> ', '\t', '\u00a0', '\u200b', '\u00ad', '\ufeff')),
  );
  await fc.assert(
    fc.asyncProperty(parcels, strays, fc.string(), fc.string(), async (parcel, marks, before, after) => {
      let text = await pack(parcel);
      for (const [place, mark] of marks) {
        const at = place % text.length;
        text = text.slice(0, at) + mark + text.slice(at);
      }
      expect(await unpack(`\ufeff${before}${text}${after}`)).toEqual(parcel);
    }),
    RUNS,
  );
});

test('the text is plain zlib, base 64 and CRC-32', async () => {
  expect(await unpack(sealed(deflateSync(JSON.stringify(HILDA))))).toEqual(HILDA);
});

test('a parcel cut anywhere past its opening is called cut short', async () => {
  const text = await pack(HILDA);
  for (let end = 'Rushlight parcel, format 1'.length; end < text.length; end++)
    await expect(unpack(text.slice(0, end))).rejects.toThrow('cut short');
});

test('any changed letter of the body is called damage', async () => {
  const text = await pack(HILDA);
  for (let at = text.indexOf('\n') + 1; at < text.length; at++) {
    const changed = text.slice(0, at) + (text[at] === 'A' ? 'B' : 'A') + text.slice(at + 1);
    await expect(unpack(changed)).rejects.toThrow('damaged');
  }
});

test.each([
  ['empty', ' \n'],
  ['not a Rushlight parcel', '{"name":"Hilda"}'],
  ['newer Rushlight', sealed(deflateSync('{}'), 999)],
  ['damaged', sealed(deflateSync('{}'), 0)],
  ['damaged', sealed(deflateSync('{"name":'))],
  ['damaged', sealed(deflateSync(Uint8Array.of(34, 255, 34)))],
  ['is a backup', await backupText({ at: 0, campaigns: [] })],
])('a refusal says "%s"', async (words, text) => {
  await expect(unpack(text)).rejects.toThrow(words);
});

test('a backup is told from a parcel', async () => {
  expect(isBackup(`\ufeff${await backupText({ at: 0, campaigns: [] })}`)).toBe(true);
  expect(isBackup(await pack(HILDA))).toBe(false);
});

test('20 MB is the limit both ways, and inflating stops there', async () => {
  const filling = 'a'.repeat(PARCEL_LIMIT - 2);
  expect(await unpack(sealed(deflateSync(`"${filling}"`)))).toHaveLength(filling.length);
  await expect(pack(`${filling}a`)).rejects.toThrow('at most 20 MB');
  // A reader that went on to the broken end would call this damaged.
  const swollen = deflateSync(Buffer.alloc(2 * PARCEL_LIMIT, ' ')).subarray(0, -9);
  await expect(unpack(sealed(swollen))).rejects.toThrow('at most 20 MB');
}, 30_000);

test('behind a valid checksum, anything is either read or refused', async () => {
  const good = deflateSync(JSON.stringify(HILDA));
  const bodies = fc.oneof(
    fc.string(),
    fc.uint8Array(),
    fc.uint8Array().map((bytes) => deflateSync(bytes)),
    fc.tuple(fc.nat(good.length - 1), fc.nat(255)).map(([at, byte]) => good.with(at, byte)),
    fc.nat(good.length).map((end) => good.subarray(0, end)),
  );
  await fc.assert(
    fc.asyncProperty(bodies, async (body) => {
      await unpack(sealed(body)).catch((error) => expect(error).toBeInstanceOf(Refusal));
    }),
    { ...RUNS, numRuns: 500 },
  );
});

test('frames fit 600 characters, are not addresses, and join in any order with repeats', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 17_000 }), fc.array(fc.nat()), fc.nat(), (bytes, picks, turn) => {
      const text = noise(bytes);
      const frames = framesOf(text);
      for (const frame of frames) {
        expect(frame.length).toBeLessThanOrEqual(600);
        expect(URL.canParse(frame)).toBe(false);
      }
      const seen = new Set<number>();
      let held: ScannedFrames | undefined;
      for (const pick of [...picks, ...frames.map((_, at) => at + turn).reverse()]) {
        held = addFrame(held, frames[pick % frames.length]);
        seen.add(pick % frames.length);
        expect(assembled(held)).toBe(seen.size === frames.length ? text : undefined);
      }
    }),
    RUNS,
  );
});

test('past 40 frames there are none', () => {
  const most = framesOf('a'.repeat(40 * 575));
  expect(most).toHaveLength(40);
  expect(most[39]).toHaveLength(600);
  expect(framesOf('a'.repeat(40 * 575 + 1))).toEqual([]);
});

test("another parcel's frame is named, and a stranger's code is refused", () => {
  const held = addFrame(undefined, 'Rushlight 12ab0000 1/2 one');
  expect(() => addFrame(held, 'Rushlight 34cd0000 2/2 two')).toThrow(
    'another parcel, 34CD. Still reading 12AB',
  );
  for (const code of ['', 'Table 4', ...['0/2', '3/2', '1/41'].map((at) => `Rushlight 12ab0000 ${at} x`)])
    expect(() => addFrame(held, code)).toThrow('not part of a Rushlight parcel');
  expect(assembled(addFrame(held, 'Rushlight 12ab0000 2/2 two'))).toBe('onetwo');
});
