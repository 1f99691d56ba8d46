import { signal } from '@preact/signals';
import { ask, postThrough, showError, store, withTimeout } from '../store';
import { lookForUpdatesOnReturn } from './updates';

/** `unavailable` is plain HTTP, or a browser that allows no worker. */
export type OfflineStatus = 'checking' | 'ready' | 'incomplete' | 'unavailable';

export const offlineStatus = signal<OfflineStatus>('checking');
/** A new version that has been fetched, and waits for a tap. */
export const waitingUpdate = signal<ServiceWorker | undefined>(undefined);

const CHECK_TIMEOUT = 60_000;
let registration: ServiceWorkerRegistration | undefined;

export async function startWorker(): Promise<void> {
  if (!navigator.serviceWorker || import.meta.env.DEV) {
    offlineStatus.value = 'unavailable';
    return;
  }
  navigator.serviceWorker.addEventListener('controllerchange', () => void reloadForNewVersion());
  lookForUpdatesOnReturn(() => void registration?.update().catch(() => {}));
  // Asked first, as registering may wait on a network that is not there.
  const known = await navigator.serviceWorker.getRegistration().catch(() => undefined);
  if (known?.scope === new URL('.', location.href).href) watchRegistration(known);
  await register();
}

/** Fetches whatever is missing from the offline copy. */
export async function repairOfflineFiles(): Promise<void> {
  offlineStatus.value = 'checking';
  await (registration?.active ? check('repair') : register());
}

/** Starts the new version. Every tab then reloads. */
export async function applyUpdate(): Promise<void> {
  if (await store.outbox.flushed()) waitingUpdate.peek()?.postMessage({ update: true });
  else showError('Some changes are not saved yet, so the update has to wait.');
}

async function register(): Promise<void> {
  try {
    watchRegistration(await navigator.serviceWorker.register('./worker.js'));
    await registration?.update();
  } catch {
    if (!registration?.active && !registration?.installing) offlineStatus.value = 'incomplete';
  }
}

let running: ServiceWorker | null = null;

function watchRegistration(found: ServiceWorkerRegistration): void {
  if (found === registration && found.active) return;
  registration = found;
  postThrough(found);
  const refresh = (): void => {
    running ??= found.active;
    waitingUpdate.value = (found.active && found.waiting) || undefined;
    found.installing?.addEventListener('statechange', refresh);
    if (found.active) void check('count');
    else if (!found.installing && !found.waiting) offlineStatus.value = 'incomplete';
  };
  found.addEventListener('updatefound', refresh);
  refresh();
}

async function check(how: 'count' | 'repair'): Promise<void> {
  const worker = registration?.active;
  const missing =
    worker && (await withTimeout(CHECK_TIMEOUT, ask<number>(worker, { check: how }), '').catch(() => -1));
  offlineStatus.value = missing === 0 ? 'ready' : 'incomplete';
}

/** A new worker deletes the files that this page would load next, so the page reloads. */
async function reloadForNewVersion(): Promise<void> {
  if (!running || running === navigator.serviceWorker.controller) return;
  if (await store.outbox.flushed()) location.reload();
  else showError('Rushlight was updated in another tab. Back up your unsaved changes, then reload.');
}
