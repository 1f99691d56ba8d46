import { Refusal } from '../../engine';
import { type Bytes, randomText, showError } from '../../store';
import { DISPLAY_CALLS, linkOn } from '../../ui';
import type { Channel } from '../link/channel';
import { hostLink, linkedDevices } from '../link/devices';
import { join, leave } from '../link/guest';
import { admit, removeDevice } from '../link/host';

// A display in another window of the GM's browser is a guest like any other, with a BroadcastChannel for a transport.

type Call = { calls: string } | { answers: string } | { leaves: string };

const CALL_MS = 1000;

function windowChannel(id: string): Channel {
  const port = new BroadcastChannel(`${DISPLAY_CALLS}/${id}`);
  let open = true;
  return {
    async send(bytes) {
      if (open) port.postMessage(bytes);
    },
    listen({ message }) {
      port.onmessage = ({ data }: MessageEvent<Bytes>) => message(data);
    },
    close() {
      open = false;
      port.close();
    },
  };
}

/** In the display's window. It keeps calling, as the GM's may reload. Returns how to stop. */
export function callGmsWindow(): () => void {
  const port = new BroadcastChannel(DISPLAY_CALLS);
  const id = `window-${randomText(8)}`;
  let joined = false;
  port.onmessage = ({ data }: MessageEvent<Call>) => {
    if (joined || !('answers' in data) || data.answers !== id) return;
    joined = true;
    join(windowChannel(id));
  };
  const call = (): void => {
    // A device that is paired has its own host, and one that the GM removed must not turn the link on again.
    const link = hostLink.peek();
    if (!link || (joined && !link.ended)) port.postMessage({ calls: id });
  };
  const timer = setInterval(call, CALL_MS);
  const stop = (): void => {
    clearInterval(timer);
    removeEventListener('pagehide', stop);
    if (joined) leave();
    port.postMessage({ leaves: id });
    port.close();
  };
  addEventListener('pagehide', stop);
  call();
  return stop;
}

const answered = new Set<string>();

function answer(port: BroadcastChannel, id: string): void {
  if (answered.has(id)) return;
  answered.add(id);
  try {
    admit({ id, role: { type: 'display' } }, windowChannel(id));
    port.postMessage({ answers: id });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showError(error.message);
  }
}

function forget(id: string): void {
  if (!answered.has(id)) return;
  removeDevice(id);
  if (linkedDevices.peek().length === 0 && !hostLink.peek()) linkOn.value = false;
}

/** In the GM's window. Of several tabs, one answers. Returns how to stop. */
export function answerDisplayWindows(): () => void {
  const port = new BroadcastChannel(DISPLAY_CALLS);
  const stopped = new AbortController();
  const { signal } = stopped;
  const listen = (): Promise<unknown> => {
    port.onmessage = ({ data }: MessageEvent<Call>) => {
      if ('calls' in data) answer(port, data.calls);
      else if ('leaves' in data) forget(data.leaves);
    };
    return new Promise((release) => signal.addEventListener('abort', release));
  };
  // It rejects when stopped while another tab has the lock.
  navigator.locks.request(DISPLAY_CALLS, { signal }, listen).catch(() => {});
  return () => {
    stopped.abort();
    port.close();
  };
}
