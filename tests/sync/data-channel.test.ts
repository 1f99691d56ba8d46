import { expect, test } from 'vitest';
import { channelOver } from '../../src/sync/transports/direct/data-channel';

/** A connection whose buffer never drains by itself. */
function stalled() {
  const connection = Object.assign(new EventTarget(), { connectionState: 'connected', close() {} });
  const data = Object.assign(new EventTarget(), {
    readyState: 'open',
    bufferedAmount: 0,
    send: (bytes: Uint8Array) => (data.bufferedAmount += bytes.length),
  });
  return { connection, data, channel: channelOver(connection as never, data as never) };
}

const MESSAGE = new Uint8Array(60_000);

test.each([
  ['data', 'bufferedamountlow'],
  ['data', 'close'],
  ['connection', 'connectionstatechange'],
])('a full buffer holds the sender until the %s says %s', async (part, event) => {
  const ends = stalled();
  for (let sent = 0; sent < 4; sent++) await ends.channel.send(MESSAGE);
  const fifth = ends.channel.send(MESSAGE).then(() => 'room');
  const waited = new Promise((resolve) => setTimeout(resolve, 0, 'waiting'));
  expect(await Promise.race([fifth, waited])).toBe('waiting');
  ends[part].dispatchEvent(new Event(event));
  expect(await fifth).toBe('room');
});

test('nothing piles up during an outage', async () => {
  const { connection, data, channel } = stalled();
  connection.connectionState = 'disconnected';
  await channel.send(MESSAGE);
  expect(data.bufferedAmount).toBe(0);
});
