import type { VNode } from 'preact';
import { act } from '../../../store';
import { Button } from '../../../ui';
import type { Chase, Runner } from '../records';
import { isManeuver, MANEUVERS, runnersInReach } from '../rules/maneuvers';
import { effectsDue, holdingStill, moveEnd, stillRunning } from '../rules/runners';
import { playRound, takeTurn } from '../rules/turn';
import { ManeuverSheet, maneuverSheet } from './maneuver-sheet';

interface TurnPanelProps {
  chase: Chase;
  runner?: Runner;
  runners: Runner[];
}

export function TurnPanel({ chase, runner, runners }: TurnPanelProps): VNode {
  const run = (): void => act(takeTurn, { chase: chase.id });
  if (!runner)
    return (
      <Button look="main" onClick={run}>
        End the round
      </Button>
    );
  const to = moveEnd(runner, runners);
  const tried = maneuverSheet.value;
  return (
    <div class="chase-turn">
      <div class="inline chase-whose">
        <h2 aria-live="polite">{runner.name}’s turn</h2>
        <small>{effectsDue(runner).join(', ')}</small>
      </div>
      {Object.keys(MANEUVERS)
        .filter(isManeuver)
        .map((maneuver) => {
          const { name, hint } = MANEUVERS[maneuver];
          const idle = [runner, holdingStill(runner)].every(
            (one) => runnersInReach(maneuver, one, runners)?.length === 0,
          );
          return (
            <Button
              key={name}
              label={name}
              hint={idle ? 'no one in reach' : hint}
              disabled={idle}
              onClick={() => maneuverSheet.open(maneuver)}
            >
              {name}
            </Button>
          );
        })}
      <Button
        label="Whole round"
        hint={stillRunning(runners).some(({ acted }) => acted) ? 'the rest run' : 'all just run'}
        onClick={() => act(playRound, chase.id)}
      >
        Whole round
      </Button>
      <Button onClick={() => act(takeTurn, { chase: chase.id, hold: true })}>Hold still</Button>
      <Button look="main" onClick={run}>
        {to === runner.distance ? `Stay at ${to}` : `Run to ${to}`}
      </Button>
      {isManeuver(tried) && (
        <ManeuverSheet key={`${runner.id}/${tried}`} maneuver={tried} runner={runner} runners={runners} />
      )}
    </div>
  );
}
