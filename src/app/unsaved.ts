import { effect } from '@preact/signals';
import { store } from '../store';

/** Warns before the page is left while saving fails, and keeps what is unsaved for the next start. */
export function guardUnsavedSteps(): void {
  const { outbox } = store;
  const warn = (event: Event): void => event.preventDefault();
  effect(() => {
    if (!outbox.trouble.value) return;
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  });
  // A write may yet fail or hang. On the window, this runs after the text boxes have committed.
  addEventListener('visibilitychange', () => document.hidden && outbox.keepCopies());
}
