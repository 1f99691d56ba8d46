import { signal } from '@preact/signals';
import { messageOf } from '../engine';

export interface Notice {
  text: string;
  /** A refusal or a failure, as against news. */
  bad: boolean;
  /** How much of some long work is done, from 0 to 1. */
  done?: number;
  /** Shown in the status line, and gone after a moment. */
  brief?: boolean;
}

/** Shown in a row of its own, until the next step or screen. */
export const notice = signal<Notice | undefined>(undefined);

export function showError(text: string): void {
  notice.value = { text, bad: true };
}

/** For news that changes no record, such as where a backup went. */
export function showNotice(text: string): void {
  notice.value = { text, bad: false };
}

const BRIEF_MS = 3000;

/** For a word or two that need no answer, such as "Copied". */
export function showBriefNotice(text: string): void {
  const shown = { text, bad: false, brief: true };
  notice.value = shown;
  setTimeout(() => {
    if (notice.peek() === shown) notice.value = undefined;
  }, BRIEF_MS);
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

/** Shows the message of whatever was thrown. */
export function showThrown(error: unknown): void {
  showError(messageOf(error));
}
