import { signal } from '@preact/signals';
import type { Action, Outcome } from '../engine';
import {
  type Answer,
  advancingSeed,
  type ChanceUse,
  messageOf,
  NotLoaded,
  nextSeed,
  Refusal,
  realChance,
  seededChance,
  Unanswered,
  withinPlayersRights,
} from '../engine';
import { randomSeed } from './ids';
import type { LiveRecords } from './live-records';
import { notice, showError } from './notice';
import { post } from './post';
import { chosenDice, diceRequest, realByDefault } from './real-dice';
import { Store } from './store';

export const store: Store = new Store(post, showError);

/** The open campaign. Read it while rendering, and the component follows it. */
export const records: LiveRecords = store.records;

/** The last step that the app rolled for, which can be taken again with real dice or cards. */
export const lastRoll = signal<{ entry?: string; cards: boolean; start(): void } | undefined>(undefined);

/**
 * The way a screen changes anything. A refusal is shown to the person, and `done` is not called.
 * With real dice the action finishes later, so whatever follows it belongs in `done`.
 */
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
  const chosen = chosenDice();
  let seed: string | undefined;

  function run(answers: readonly Answer[] | undefined, finish: boolean, cancelled?: () => void): void {
    seed ??= nextSeed(records) ?? randomSeed();
    const chance = answers ? realChance(answers, seededChance(seed), finish) : seededChance(seed);
    const used = new Set<ChanceUse>();
    try {
      const outcome = store.play(advancingSeed(withinPlayersRights(action), used), input as Input, chance);
      // A button that chose its dice has the other kind beside it already.
      if (!answers && !chosen && (used.has('die') || used.has('card'))) {
        const start = (): void => {
          store.undo();
          attempt(() => run([], false, redo));
        };
        lastRoll.value = {
          entry: store.tail.peek().at(-1)?.id,
          cards: used.has('card'),
          start: () => attempt(start),
        };
      }
      // On its own, so that the action is not played again if this has to wait.
      if (done) attempt(() => done(outcome));
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      diceRequest.value = {
        question: error.question,
        asked: error.asked,
        answers: answers?.slice(0, error.asked.length) ?? [],
        answer(more, rest = false) {
          diceRequest.value = undefined;
          attempt(() => run(more, rest, cancelled));
        },
        cancel() {
          diceRequest.value = undefined;
          cancelled?.();
        },
      };
    }
  }

  attempt(() => run((chosen ? chosen === 'real' : realByDefault.peek()) ? [] : undefined, false));
}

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

function attempt(step: () => void): void {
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
