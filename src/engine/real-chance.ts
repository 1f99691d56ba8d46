import type { Chance, ReportedResult } from './chance';

export type Question =
  /** With a modifier, this is a move's first die, and the move can be given as a total or a band instead. */
  | { type: 'die'; label: string; sides: number; faces?: readonly string[]; modifier?: number }
  | { type: 'card'; label: string; names: readonly string[] };

export type Answer = { sides: number; face: number } | { card: string } | ReportedResult;

/** Stops an action until a person has answered. `asked` has a question for each answer that it could use. */
export class Unanswered extends Error {
  constructor(
    readonly question: Question,
    readonly asked: readonly Question[],
  ) {
    super('A real die or card is needed');
  }
}

/**
 * Gives a person's answers in order. Past them it throws `Unanswered`, or with `finish` it lets the app roll.
 * An answer that does not fit its question, as the campaign changed meanwhile, ends the list.
 */
export function realChance(answers: readonly Answer[], app: Chance, finish: boolean): Chance {
  const asked: Question[] = [];
  let ended = false;
  let moveModifier: number | undefined;

  function take(question: Question, read: (answer: Answer) => number, otherwise: () => number): number {
    const answer = ended ? undefined : answers[asked.length];
    const value = answer ? read(answer) : -1;
    if (value >= 0) {
      asked.push(question);
      return value;
    }
    if (!finish) throw new Unanswered(question, asked);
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
    reportedResult(label, modifier) {
      const answer = ended ? undefined : answers[asked.length];
      if (answer && ('total' in answer || 'band' in answer)) {
        asked.push({ type: 'die', label, sides: 6, modifier });
        return answer;
      }
      moveModifier = modifier;
      return undefined;
    },
  };
}

/** Changes one answer and keeps the rest. If its card was entered later from the same pile, the two change places. */
export function withAnswerReplaced(
  answers: readonly Answer[],
  asked: readonly Question[],
  at: number,
  answer: Answer,
): Answer[] {
  const old = answers[at];
  const replaced = answers.with(at, answer);
  if (!old || !('card' in old && 'card' in answer)) return replaced;
  const twin = answers.findIndex(
    (other, index) => index > at && 'card' in other && other.card === answer.card,
  );
  const question = asked[twin];
  // A pile that still held the old card is another pile.
  return question?.type === 'card' && !question.names.includes(old.card)
    ? replaced.with(twin, old)
    : replaced;
}

/** Two d10: 00 and 2 is 2, and 00 and 0 is 100. */
export function percentile(tens: number, units: number): number {
  return tens + units || 100;
}
