import { signal } from '@preact/signals';

export interface Notice {
  text: string;
  /** A refusal or a failure, as against news. */
  bad: boolean;
}

/** Shown over the top of the screen, until the next step or screen. */
export const notice = signal<Notice | undefined>(undefined);

export function complain(text: string): void {
  notice.value = { text, bad: true };
}

/** For what changes no record, such as "Copied". */
export function tell(text: string): void {
  notice.value = { text, bad: false };
}
