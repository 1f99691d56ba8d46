import type { Action, Outcome } from '../engine/action';
import { seededChance } from '../engine/chance';
import { messageOf, Refusal } from '../engine/refusal';
import { complain, notice } from '../ui/notice';
import { remembered } from '../ui/remembered';
import { randomText } from './ids';
import type { LiveRecords } from './live-records';
import { post } from './post';
import { Store } from './store';

const device = remembered('device', randomText(8));

export const store: Store = new Store(device.peek(), post, complain);

/** The open campaign. Read it while rendering, and the component follows it. */
export const records: LiveRecords = store.records;

/** The way a screen changes anything. A refusal is shown to the person, and `done` is not called. */
export function act(action: Action): void;
export function act<Input, Result extends Outcome>(
  action: Action<Input, Result>,
  input: Input,
  done?: (outcome: Result) => void,
): void;
export function act<Input, Result extends Outcome>(
  action: Action<Input, Result>,
  input?: Input,
  done?: (outcome: Result) => void,
): void {
  attempt(() => {
    const outcome = store.play(action, input as Input, seededChance(randomText(24)));
    done?.(outcome);
  });
}

export function undo(): void {
  attempt(() => store.undo());
}

export function redo(): void {
  attempt(() => store.redo());
}

function attempt(step: () => void): void {
  notice.value = undefined;
  try {
    step();
  } catch (error) {
    complain(error instanceof Refusal ? error.message : `That went wrong: ${messageOf(error)}`);
    if (!(error instanceof Refusal)) console.error(error);
  }
}
