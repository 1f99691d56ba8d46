import { signal } from '@preact/signals';

export interface Notice {
  text: string;
  /** A refusal or a failure, as against news. */
  bad: boolean;
  /** How much of some long work is done, from 0 to 1. */
  done?: number;
}

/** Shown over the top of the screen, until the next step or screen. */
export const notice = signal<Notice | undefined>(undefined);

export function showError(text: string): void {
  notice.value = { text, bad: true };
}

/** For what changes no record, such as "Copied". */
export function showNotice(text: string): void {
  notice.value = { text, bad: false };
}

/** Gives a function that shows how far a piece of work has come, as the part `from` to `to` of one bar. */
export function progress(text: string, from = 0, to = 1): (done: number) => void {
  return (done) => {
    notice.value = { text, bad: false, done: from + done * (to - from) };
  };
}

export function endProgress(): void {
  if (notice.peek()?.done !== undefined) notice.value = undefined;
}
