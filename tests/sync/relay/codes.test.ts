import { afterEach, expect, test, vi } from 'vitest';
import { readCode, writeCode } from '../../../src/sync/transports/link-code';
import { checkedBroker, hostOf } from '../../../src/sync/transports/relay/broker';
import { awaitRequest, requestSecret } from '../../../src/sync/transports/relay/handshake';
import { readInvitation, writeInvitation } from '../../../src/sync/transports/relay/invitation';

const secret = Uint8Array.from({ length: 48 }, (_, at) => at);
const at = (address: string, user = '', password = '') => ({ address, user, password });

afterEach(() => vi.useRealTimers());

test.each([
  [' WSS://Example.org:8884/mqtt#x ', 'wss://example.org:8884/mqtt'],
  ['wss://example.org', 'wss://example.org/'],
  ['ws://localhost:9001', 'ws://localhost:9001/'],
  ['ws://127.0.0.1:9001', 'ws://127.0.0.1:9001/'],
])('the address %s is taken', (typed, tidied) => {
  expect(checkedBroker(at(typed)).address).toBe(tidied);
});

test.each([
  [at(''), /starts with wss:/],
  [at('example.org'), /starts with wss:/],
  [at('mqtts://example.org'), /starts with wss:/],
  [at('https://example.org'), /starts with wss:/],
  [at('wss://'), /not an address/],
  [at('wss://example.org:99999'), /not an address/],
  [at('ws://example.org'), /only for a broker on this device/],
  [at('ws://localhost.example.org'), /only for a broker on this device/],
  [at('wss://ann:pw@example.org'), /their own boxes/],
  [at('wss://example.org', '', 'pw'), /needs a user name/],
  [at('wss://example.org', 'ann', 'x'.repeat(201)), /200 characters/],
])('the broker %j is refused', (broker, why) => {
  expect(() => checkedBroker(broker)).toThrow(why);
});

test('a host that only looks like another is shown in ASCII', () => {
  expect(hostOf(checkedBroker(at('wss://bücher.example:8884')))).toBe('xn--bcher-kva.example:8884');
});

test('a code carries the broker and the secret', () => {
  const invitation = { secret, broker: at('wss://example.org/', 'ann', 'pässword "x"') };
  expect(readInvitation(readCode(writeCode('relay', writeInvitation(invitation))).bytes)).toEqual(invitation);
});

test('a code that is cut short, or names a broker that could not be typed, is refused', () => {
  const whole = writeInvitation({ secret, broker: at('wss://example.org/') });
  for (const length of whole.keys()) expect(() => readInvitation(whole.slice(0, length))).toThrow(/damaged/);
  expect(() => readInvitation(writeInvitation({ secret, broker: at('ws://example.org/') }))).toThrow(
    /Plain ws/,
  );
});

/** Clients of a broker in memory. */
function clients(count: number) {
  const all = Array.from({ length: count }, () => new Map());
  return all.map((own) => ({
    subscribe: (topic, listener) => own.set(topic, listener),
    unsubscribe: (topic) => own.delete(topic),
    publish: async (topic, bytes) => {
      for (const listeners of all) listeners.get(topic)?.(bytes);
    },
  }));
}

test('of two devices that read one code, one agrees a new secret with the host, and the other is told why not', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const [host, ...guests] = clients(3);
  const { request } = awaitRequest(host, secret);
  const tries = guests.map((guest) => requestSecret(guest, secret).catch((error) => error.message));
  const agreed = await request;
  await vi.waitFor(() => expect(vi.getTimerCount()).toBe(2), { interval: 1, timeout: 9000 });
  await agreed.answer();
  expect(await Promise.race(tries)).toEqual(agreed.secret);
  expect(agreed.secret).toHaveLength(48);
  expect(agreed.secret).not.toEqual(secret);
  vi.advanceTimersByTime(10_000);
  expect(await Promise.all(tries)).toContainEqual(expect.stringMatching(/works once/));
});

test('a code that is no longer shown gets no answer', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const [host, guest] = clients(2);
  const { request, cancel } = awaitRequest(host, secret);
  const heard = vi.fn();
  void request.then(heard);
  cancel();
  const tried = requestSecret(guest, secret).catch((error) => error.message);
  await vi.waitFor(() => expect(vi.getTimerCount()).toBe(1), { interval: 1, timeout: 9000 });
  vi.advanceTimersByTime(10_000);
  expect(await tried).toMatch(/only while it is shown/);
  expect(heard).not.toHaveBeenCalled();
});
