import type { Action, Answer, ChanceUse, Outcome } from '../engine';
import {
  advancingSeed,
  nextSeed,
  realChance,
  seededChance,
  Unanswered,
  withinPlayersRights,
} from '../engine';
import { attempt, lastRoll, records, redo, store } from './client';
import { randomSeed } from './ids';
import { chosenDice, diceRequest, realByDefault, typedInEntries } from './real-dice';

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
      if (answers?.length) typedInEntries.add(store.head.last);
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
