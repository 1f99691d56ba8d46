import type { Action } from '../../../engine/action';
import type { Draft } from '../../../engine/draft';
import { refuse } from '../../../engine/refusal';
import { Chase, Runner } from '../records';
import { endRound } from './finish';
import { MANOEUVRES, type Manoeuvre, reachOf } from './manoeuvres';
import { effectsDue, landing, NOTHING_DUE, runnersOf, whoseTurn } from './runners';

export interface Attempt {
  manoeuvre: Manoeuvre;
  passed: boolean;
  /** The runner attacked or impeded. */
  target?: string;
}

/** Tries a manoeuvre after the move, and says what came of it. */
function attemptOn(
  draft: Draft,
  id: string,
  reach: Runner[],
  { manoeuvre, passed, target }: Attempt,
): string {
  const chosen = (): Runner =>
    reach.find((other) => other.id === target) ??
    refuse(`${MANOEUVRES[manoeuvre].name} needs a runner within its reach.`);
  switch (manoeuvre) {
    case 'sprint':
      return passed ? 'with a sprint' : 'and failed to sprint';
    case 'shortcut':
      draft.update(Runner, id, { shortcut: passed ? 'found' : 'lost' });
      return passed ? 'and found a shortcut' : 'and got lost on a shortcut';
    case 'attack': {
      const { name, distance } = chosen();
      const melee = distance === draft.get(Runner, id).distance;
      return `and ${passed ? 'hit' : 'missed'} ${name} ${melee ? 'at close quarters' : 'at range'}`;
    }
    case 'impede': {
      const other = chosen();
      if (passed) draft.update(Runner, other.id, { impeded: other.impeded + 1 });
      return `and ${passed ? 'impeded' : 'failed to impede'} ${other.name}`;
    }
    case 'hazard':
      if (passed) for (const other of reach) draft.update(Runner, other.id, { hazards: other.hazards + 1 });
      return passed ? 'and made a hazard' : 'and failed to make a hazard';
  }
}

/** The next runner spends what is due, moves, and may try one manoeuvre. The last turn ends the round. */
export const takeTurn: Action<{ chase: string; attempt?: Attempt }> = (draft, { chase: id, attempt }) => {
  const chase = draft.get(Chase, id);
  if (chase.over) refuse(`This ${chase.contest} is over.`);
  const runners = runnersOf(draft, id);
  const runner = whoseTurn(runners);
  // Two tabs may each have played one of the round's last turns.
  if (!runner) return { text: `Ended round ${chase.round}. ${endRound(draft, chase)}`.trim() };

  const distance = landing(runner, runners, Number(attempt?.manoeuvre === 'sprint' && attempt.passed));
  draft.update(Runner, runner.id, { distance, acted: true, ...NOTHING_DUE });
  const due = effectsDue(runner).join(', ');
  const told = [
    runner.name,
    due && `(${due})`,
    distance === runner.distance ? `stayed at ${distance}` : `ran to ${distance}`,
    attempt && attemptOn(draft, runner.id, reachOf(attempt.manoeuvre, runner, runners) ?? [], attempt),
  ];
  const text = told.filter(Boolean).join(' ');
  const news = whoseTurn(runnersOf(draft, id)) ? '' : endRound(draft, chase);
  return { text: news ? `${text}. ${news}` : text };
};
