import { type Action, type Draft, type Outcome, refuse } from '../../../engine';
import { Runner } from '../records';
import { MANEUVERS, type Maneuver, runnersInReach } from './maneuvers';
import { endRoundIfDone, getRunningChase } from './round';
import { effectsDue, holdingStill, isDown, moveEnd, NOTHING_DUE, runnersOf, whoseTurn } from './runners';
import { settleTest, type Test } from './test';

/** The most moves that a round's line lists one by one. */
const MAX_LISTED_MOVES = 4;

export interface Attempt {
  maneuver: Maneuver;
  test: Test;
  /** The runner attacked or impeded. */
  target?: string;
}

/** Tries a maneuver after the move, and returns the outcome as text. */
function applyManeuver(
  draft: Draft,
  id: string,
  reach: Runner[],
  { maneuver, target }: Attempt,
  passed: boolean,
): string {
  const chosen = (): Runner =>
    reach.find((other) => other.id === target) ??
    refuse(`${MANEUVERS[maneuver].name} needs a runner within its reach.`);
  switch (maneuver) {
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

interface Turn {
  chase: string;
  /** Skips the move. Pending effects are still used up. */
  hold?: boolean;
  attempt?: Attempt;
}

function move(draft: Draft, runner: Runner, runners: readonly Runner[], extra = 0): Runner {
  return draft.update(Runner, runner.id, {
    distance: moveEnd(runner, runners, extra),
    acted: true,
    ...NOTHING_DUE,
  });
}

/** The next runner uses up pending effects, moves, and may try one maneuver. The last turn ends the round. */
export const takeTurn: Action<Turn> = (draft, { chase: id, hold, attempt }, chance) => {
  const { round } = getRunningChase(draft, id);
  const runners = runnersOf(draft, id);
  const next = whoseTurn(runners);
  // Two tabs may each have played one of the round's last turns.
  if (!next) return { text: endRoundIfDone(draft, id, `Ended round ${round}`) };

  if (attempt && isDown(draft, next)) refuse(`${next.name} is at 0 HP, and cannot try a maneuver.`);
  const runner = hold ? holdingStill(next) : next;
  const { passed = false, rolled = '' } = attempt ? settleTest(draft, runner, attempt.test, chance) : {};
  const { distance } = move(draft, runner, runners, Number(attempt?.maneuver === 'sprint' && passed));
  const due = effectsDue(runner).join(', ');
  const stayed = `${hold ? 'held still' : 'stayed'} at ${distance}`;
  const parts = [
    runner.name,
    due && `(${due})`,
    distance === runner.distance ? stayed : `ran to ${distance}`,
    attempt &&
      applyManeuver(
        draft,
        runner.id,
        runnersInReach(attempt.maneuver, runner, runners) ?? [],
        attempt,
        passed,
      ),
  ];
  return { text: endRoundIfDone(draft, id, rolled + parts.filter(Boolean).join(' ')) };
};

/** Everyone who has yet to act this round just runs. */
export function playRound(draft: Draft, id: string): Outcome {
  const { round } = getRunningChase(draft, id);
  const runners = runnersOf(draft, id);
  const moves: string[] = [];
  for (let runner = whoseTurn(runners); runner; runner = whoseTurn(runners)) {
    const moved = move(draft, runner, runners);
    runners[runners.indexOf(runner)] = moved;
    moves.push(`${moved.name} to ${moved.distance}`);
  }
  const summary = moves.length > 0 && moves.length <= MAX_LISTED_MOVES ? moves.join(', ') : 'everyone ran';
  return { text: endRoundIfDone(draft, id, `Round ${round}: ${summary}`) };
}
