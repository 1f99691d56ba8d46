import { effect, type Signal, signal } from '@preact/signals';

// What belongs to this device and not to a campaign: its theme, its half-typed text.
// Storage may be blocked or full, and then the value lasts as long as the page.

const PREFIX = 'rushlight:';

export function readLocal<T>(key: string, otherwise: T): T {
  try {
    const value: unknown = JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null');
    return value !== null && (otherwise === undefined || typeof value === typeof otherwise)
      ? (value as T)
      : otherwise;
  } catch {
    return otherwise;
  }
}

/** Undefined forgets. */
export function writeLocal(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // See above.
  }
}

export function localKeys(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** A signal that survives a restart. Make it once, at the top of a module. */
export function localSignal<T>(key: string, initial: T): Signal<T> {
  let stored = readLocal(key, initial);
  const kept = signal(stored);
  effect(() => {
    if (kept.value !== stored) writeLocal(key, kept.value);
    stored = kept.value;
  });
  return kept;
}
