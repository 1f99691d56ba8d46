import { signal } from '@preact/signals';
import { messageOf, NotLoaded, Refusal } from '../engine';
import type { LiveRecords } from './live-records';
import { notice, showError } from './notice';
import { post } from './post';
import { Store } from './store';

export const store: Store = new Store(post, showError);

/** The open campaign. Read it while rendering, and the component follows it. */
export const records: LiveRecords = store.records;

/** The last step that the app rolled for, which can be taken again with real dice or cards. */
export const lastRoll = signal<{ entry?: string; cards: boolean; start(): void } | undefined>(undefined);

export function undo(): void {
  attempt(() => store.undo());
}

export function redo(): void {
  attempt(() => store.redo());
}

/** Steps that wait for something to load, in the order in which they were tapped. */
let waiting: (() => void)[] | undefined;
/** Whether there are any. */
export const stepsWait = signal(false);

/** Runs a step, again once its records are loaded if it must wait, and shows its refusal. */
export function attempt(step: () => void): void {
  if (waiting) return void waiting.push(step);
  notice.value = undefined;
  try {
    step();
  } catch (error) {
    if (error instanceof NotLoaded) {
      const steps = [step];
      const campaign = store.campaign.peek();
      waiting = steps;
      stepsWait.value = true;
      error.loaded
        .finally(() => (waiting = undefined))
        .then(() => campaign === store.campaign.peek() && steps.forEach(attempt), showFailure)
        .finally(() => (stepsWait.value = !!waiting));
    } else showFailure(error);
  }
}

function showFailure(error: unknown): void {
  showError(error instanceof Refusal ? error.message : `That went wrong: ${messageOf(error)}`);
  if (!(error instanceof Refusal)) console.error(error);
}
