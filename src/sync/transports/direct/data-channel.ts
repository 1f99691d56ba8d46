import type { Channel } from '../../link/channel';

/** In bytes. A browser closes a channel whose buffer overflows. */
const BUFFER_LIMIT = 256_000;
/** How long the last messages have to leave. */
const FLUSH_MS = 2000;

/** An open data channel, as the link needs it. */
export function channelOver(connection: RTCPeerConnection, data: RTCDataChannel): Channel {
  const canSend = (): boolean => data.readyState === 'open' && connection.connectionState === 'connected';
  const waiting: (() => void)[] = [];
  const wake = (): void => {
    for (const resolve of waiting.splice(0)) resolve();
  };
  data.binaryType = 'arraybuffer';
  data.bufferedAmountLowThreshold = BUFFER_LIMIT;
  data.addEventListener('bufferedamountlow', wake);
  connection.addEventListener('connectionstatechange', wake);
  data.addEventListener('close', () => {
    connection.close();
    wake();
  });
  return {
    async send(bytes) {
      // Kept through an outage, the heartbeats would all arrive at once.
      if (!canSend()) return;
      data.send(bytes);
      if (data.bufferedAmount > BUFFER_LIMIT) await new Promise<void>((resolve) => waiting.push(resolve));
    },
    listen(listener) {
      // Text is no message of the link's, and reaches it as an empty one, to be refused.
      data.onmessage = (event) =>
        listener.message(new Uint8Array(typeof event.data === 'string' ? 0 : event.data));
      data.onclose = () => listener.closed();
    },
    close() {
      data.onmessage = data.onclose = null;
      data.close();
      setTimeout(() => connection.close(), FLUSH_MS);
    },
  };
}
