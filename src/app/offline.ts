import { signal } from '@preact/signals';
import { store } from '../store/client';
import { showError } from '../store/notice';
import { ask, postThrough } from '../store/post';
import { withTimeout } from '../store/timeout';

/** `unavailable` is plain HTTP, or a browser that allows no worker. */
export type Readiness = 'checking' | 'ready' | 'incomplete' | 'unavailable';

export const readiness = signal<Readiness>('checking');
/** A new version that has been fetched, and waits for a tap. */
export const update = signal<ServiceWorker | undefined>(undefined);

const CHECK_TIMEOUT = 60_000;
let registration: ServiceWorkerRegistration | undefined;

export async function startWorker(): Promise<void> {
  if (!navigator.serviceWorker || import.meta.env.DEV) {
    readiness.value = 'unavailable';
    return;
  }
  navigator.serviceWorker.addEventListener('controllerchange', () => void changeVersion());
  // Asked first, as registering may wait on a network that is not there.
  const known = await navigator.serviceWorker.getRegistration().catch(() => undefined);
  if (known?.scope === new URL('.', location.href).href) follow(known);
  await register();
}

/** Fetches whatever is missing from the offline copy. */
export async function repair(): Promise<void> {
  readiness.value = 'checking';
  await (registration?.active ? check('repair') : register());
}

/** Starts the new version. Every tab then reloads. */
export async function applyUpdate(): Promise<void> {
  if (await store.outbox.flushed()) update.peek()?.postMessage({ update: true });
  else showError('Some changes are not saved yet, so the update has to wait.');
}

async function register(): Promise<void> {
  try {
    follow(await navigator.serviceWorker.register('./worker.js'));
    await registration?.update();
  } catch {
    if (!registration?.active && !registration?.installing) readiness.value = 'incomplete';
  }
}

let running: ServiceWorker | null = null;

function follow(found: ServiceWorkerRegistration): void {
  if (found === registration && found.active) return;
  registration = found;
  postThrough(found);
  const look = (): void => {
    running ??= found.active;
    update.value = (found.active && found.waiting) || undefined;
    found.installing?.addEventListener('statechange', look);
    if (found.active) void check('look');
    else if (!found.installing && !found.waiting) readiness.value = 'incomplete';
  };
  found.addEventListener('updatefound', look);
  look();
}

async function check(how: 'look' | 'repair'): Promise<void> {
  const worker = registration?.active;
  const missing =
    worker && (await withTimeout(CHECK_TIMEOUT, ask<number>(worker, { check: how }), '').catch(() => -1));
  readiness.value = missing === 0 ? 'ready' : 'incomplete';
}

/** A new worker deletes the files that this page would load next, so the page follows it. */
async function changeVersion(): Promise<void> {
  if (!running || running === navigator.serviceWorker.controller) return;
  if (await store.outbox.flushed()) location.reload();
  else showError('Rushlight was updated in another tab. Back up your unsaved changes, then reload.');
}
