import { signal } from '@preact/signals';

const LOCK = 'rushlight-relay';

/** Another tab has taken the relay over. */
export const inOtherTab = signal(false);

let release: (() => void) | undefined;

/**
 * Two tabs with one key would each spoil the other's order. So the last to ask runs the relay, and the one that
 * it was taken from goes on when that has done. Resolves once `start` has finished for the first time.
 */
export function runInThisTab(start: () => Promise<void>, stop: () => void): Promise<void> {
  leaveToOtherTabs();
  let wanted = true;
  const released = new Promise<void>((resolve) => {
    release = () => {
      wanted = false;
      resolve();
    };
  });
  return new Promise((resolve) => {
    const hold = (): Promise<void> => {
      if (wanted) {
        inOtherTab.value = false;
        resolve(start());
      }
      return released;
    };
    const request = (steal: boolean): void => {
      navigator.locks.request(LOCK, { steal }, hold).catch(() => {
        if (!wanted) return;
        stop();
        inOtherTab.value = true;
        request(false);
      });
    };
    request(true);
  });
}

export function leaveToOtherTabs(): void {
  release?.();
  inOtherTab.value = false;
}
