import type { Chance, ReportedResult } from './chance';

export type Question =
  /** With a modifier, this is a move's first die, and the move can be given as a total or a band instead. */
  | { type: 'die'; label: string; sides: number; faces?: readonly string[]; modifier?: number }
  | { type: 'card'; label: string; names: readonly string[] };

export type Answer = { sides: number; face: number } | { card: string } | ReportedResult;

/** Stops an action until a person has answered. `given` is how many of the answers it could use. */
export class Unanswered extends Error {
  constructor(
    readonly question: Question,
    readonly given: number,
  ) {
    super('A real die or card is needed');
  }
}

/**
 * Gives a person's answers in order. Past them it throws `Unanswered`, or with `finish` it lets the app roll.
 * An answer that does not fit its question, as the campaign changed meanwhile, ends the list.
 */
export function realChance(answers: readonly Answer[], app: Chance, finish: boolean): Chance {
  let given = 0;
  let ended = false;
  let moveModifier: number | undefined;

  function take(question: Question, read: (answer: Answer) => number, otherwise: () => number): number {
    const answer = ended ? undefined : answers[given];
    const value = answer ? read(answer) : -1;
    if (value >= 0) {
      given++;
      return value;
    }
    if (!finish) throw new Unanswered(question, given);
    ended = true;
    return otherwise();
  }

  return {
    fraction: app.fraction,
    die(sides, label = '', faces) {
      const modifier = moveModifier;
      moveModifier = undefined;
      if (sides === 1) return 1;
      return take(
        { type: 'die', label, sides, faces, modifier },
        (answer) => ('face' in answer && answer.sides === sides ? answer.face : -1),
        () => app.die(sides),
      );
    },
    card: (names, label = '') =>
      take(
        { type: 'card', label, names },
        (answer) => ('card' in answer ? names.indexOf(answer.card) : -1),
        () => app.card(names),
      ),
    reportedResult(_label, modifier) {
      const answer = ended ? undefined : answers[given];
      if (answer && ('total' in answer || 'band' in answer)) {
        given++;
        return answer;
      }
      moveModifier = modifier;
      return undefined;
    },
  };
}

/** Two d10: 00 and 2 is 2, and 00 and 0 is 100. */
export function percentile(tens: number, units: number): number {
  return tens + units || 100;
}
