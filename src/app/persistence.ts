import { computed, effect } from '@preact/signals';
import { readLocal, store, writeLocal } from '../store';
import { isInstalled } from '../ui';

/** Firefox asks the person each time, so it is once in a tab and once more when installed. */
function askOnce(where: 'tab' | 'installed'): void {
  const key = `asked-to-persist-${where}`;
  if (readLocal(key, false)) return;
  writeLocal(key, true);
  // Settings shows the answer, and can ask again.
  navigator.storage?.persist?.().catch(() => {});
}

/** Asks the browser to protect the storage when there is something to lose, and on install. */
export function askForPersistence(): void {
  addEventListener('appinstalled', () => askOnce('installed'));
  // iOS has no event for an install.
  if (isInstalled()) askOnce('installed');
  else {
    // Every campaign begins with one entry.
    const played = computed(() => store.tail.value.length > 1);
    effect(() => void (played.value && askOnce('tab')));
  }
}
