import { messageOf } from '../engine';
import { commit, type Reply, type Write } from './commit';
import { FORMAT } from './format';
import type { Report } from './job';
import { withTimeout } from './timeout';

export interface WriteMessage {
  format: number;
  write: Write;
}

const TIMEOUT = 2500;
const PAGE_TIMEOUT = 30_000;
let registration: ServiceWorkerRegistration | undefined;

/** Writes go to the registration's active worker: `controller` is null on a first visit and a hard reload. */
export function postThrough(found: ServiceWorkerRegistration): void {
  registration = found;
}

/** Posts to a worker and waits for its answer. */
export function ask<T>(worker: ServiceWorker, message: unknown): Promise<T> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
    worker.postMessage(message, [port2]);
  });
}

/** Sends a write to the worker, again if no answer comes, and then commits from the page. */
export async function post(write: Write, report?: Report): Promise<Reply> {
  const message: WriteMessage = { format: FORMAT, write };
  // A restore is long, and one repeated late would wipe what was played since, so the page makes it, once.
  for (let tries = 0; tries < 2 && write.type === 'step' && registration?.active; tries++) {
    try {
      const reply = await withTimeout(
        TIMEOUT,
        ask<Reply>(registration.active, message),
        'The worker did not answer.',
      );
      if (reply.status === 'failed') break;
      return reply;
    } catch {
      // It was stopped mid-write, or is slow. The entry's id makes a second copy harmless.
    }
  }
  const committing = commit(write, FORMAT, report);
  if (write.type === 'replace') return committing;
  // A transaction that hangs must raise the banner like one that fails. The entry is sent again.
  return withTimeout(PAGE_TIMEOUT, committing, 'The browser’s storage did not answer.').catch(
    (error: unknown) => ({ status: 'failed', reason: messageOf(error) }),
  );
}
