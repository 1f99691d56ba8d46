import { createDecipheriv } from 'node:crypto';
import { afterEach, expect, test, vi } from 'vitest';
import { MESSAGE_BYTES } from '../../../src/sync/link/channel';
import { createSealer } from '../../../src/sync/transports/relay/seal';

const SECRET = Uint8Array.from({ length: 48 }, (_, at) => at);
const bytes = (text: string) => new TextEncoder().encode(text);
const ends = () => [createSealer(SECRET, 'host'), createSealer(SECRET, 'guest')];

afterEach(() => vi.restoreAllMocks());

test('a sealed message is plain AES-256-GCM over its number and direction', async () => {
  const [host] = ends();
  const sealed = await host.seal(bytes('Hilda'));
  expect(sealed).toHaveLength(8 + 12 + 5 + 16);
  const decipher = createDecipheriv('aes-256-gcm', SECRET.subarray(16), sealed.subarray(8, 20))
    .setAAD(Buffer.concat([sealed.subarray(0, 8), bytes('guest')]))
    .setAuthTag(sealed.subarray(-16));
  expect(Buffer.concat([decipher.update(sealed.subarray(20, -16)), decipher.final()]).toString()).toBe(
    'Hilda',
  );
});

test('the topics hold the secret’s first 16 bytes, and none of the key', () => {
  const [host, guest] = ends();
  expect(host.sendsOn).toBe('rushlight/000102030405060708090a0b0c0d0e0f/guest');
  expect(guest.sendsOn).toBe('rushlight/000102030405060708090a0b0c0d0e0f/host');
  expect([guest.listensOn, host.listensOn]).toEqual([host.sendsOn, guest.sendsOn]);
});

test('messages of any size open in the order in which they were sealed, each under its own IV', async () => {
  const [host, guest] = ends();
  const plain = [MESSAGE_BYTES, 0, 1, MESSAGE_BYTES, 7].map((size, at) => new Uint8Array(size).fill(at));
  const sealed = await Promise.all(plain.map(guest.seal));
  expect(await Promise.all(sealed.map(host.open))).toEqual(plain);
  expect(new Set(sealed.map((each) => each.subarray(8, 20).join())).size).toBe(5);
});

test('a repeated or overtaken message does not open, and a lost one blocks nothing', async () => {
  const [host, guest] = ends();
  const [first, second] = await Promise.all([host.seal(bytes('1')), host.seal(bytes('2'))]);
  expect(await Promise.all([second, second, first].map(guest.open))).toEqual([
    bytes('2'),
    undefined,
    undefined,
  ]);
});

test('a message sent back, or sealed for another device, does not open', async () => {
  const [host] = ends();
  const sealed = await host.seal(bytes('wound'));
  expect(await host.open(sealed)).toBeUndefined();
  expect(await createSealer(SECRET.with(47, 0), 'guest').open(sealed)).toBeUndefined();
});

test('a message with any byte changed or cut off does not open, and does not stop the true one', async () => {
  const [host, guest] = ends();
  const sealed = await host.seal(bytes('wound'));
  for (const [at, byte] of sealed.entries()) {
    expect(await guest.open(sealed.with(at, byte ^ 1))).toBeUndefined();
    expect(await guest.open(sealed.slice(0, at))).toBeUndefined();
  }
  expect(await guest.open(sealed)).toEqual(bytes('wound'));
});

test('an oversized message does not open', async () => {
  const [host, guest] = ends();
  expect(await guest.open(await host.seal(new Uint8Array(MESSAGE_BYTES + 1)))).toBeUndefined();
});

test('the order outlasts a reload of both sides, though the clock goes back', async () => {
  const kept = { host: undefined, guest: undefined };
  const load = (side) => createSealer(SECRET, side, kept[side], (order) => (kept[side] = order));
  const old = await load('host').seal(bytes('old'));
  expect(await load('guest').open(old)).toEqual(bytes('old'));
  vi.spyOn(Date, 'now').mockReturnValue(0);
  expect(await load('guest').open(old)).toBeUndefined();
  expect(await load('guest').open(await load('host').seal(bytes('new')))).toEqual(bytes('new'));
});

test('a sender whose count was lost in a crash is heard again', async () => {
  const [host, guest] = ends();
  for (const text of 'abc') await guest.open(await host.seal(bytes(text)));
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 1000);
  expect(await guest.open(await createSealer(SECRET, 'host').seal(bytes('d')))).toEqual(bytes('d'));
});
