import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cite } from '../../../content/books';
import { listed } from '../../../engine';
import { act } from '../../../store';
import { Button, GameText, Row, Sheet, type SheetHandle, sheet, Toggle } from '../../../ui';
import type { Runner } from '../records';
import { MANEUVERS, type Maneuver, needsTarget, runnersInReach, SOURCE } from '../rules/maneuvers';
import { holdingStill, moveEnd } from '../rules/runners';
import type { Test } from '../rules/test';
import { takeTurn } from '../rules/turn';
import { AbilityButtons } from './ability-buttons';

// The name is part of released addresses.
export const maneuverSheet: SheetHandle = sheet('manoeuvre');

interface ManeuverProps {
  maneuver: Maneuver;
  runner: Runner;
  runners: Runner[];
}

export function ManeuverSheet({ maneuver, runner, runners }: ManeuverProps): VNode {
  const { name, text } = MANEUVERS[maneuver];
  const [hold, setHold] = useState(runnersInReach(maneuver, runner, runners)?.length === 0);
  const mover = hold ? holdingStill(runner) : runner;
  const reach = runnersInReach(maneuver, mover, runners) ?? [];
  const [picked, setTarget] = useState<string>();
  const target = reach.find((other) => reach.length === 1 || other.id === picked)?.id;
  const at = moveEnd(mover, runners);
  const targeted = needsTarget(maneuver);
  const disabled = targeted ? !target : maneuver === 'hazard' && reach.length === 0;
  const report = (test: Test): void =>
    act(takeTurn, { chase: runner.chase, hold, attempt: { maneuver, test, target } }, maneuverSheet.close);
  const foesFirst = [...reach].sort(
    (a, b) => Number(a.role === runner.role) - Number(b.role === runner.role),
  );
  return (
    <Sheet
      of={maneuverSheet}
      title={name}
      dock={
        <>
          <Button disabled={disabled} onClick={() => report(false)}>
            Fail
          </Button>
          <Button look="main" disabled={disabled} onClick={() => report(true)}>
            Pass
          </Button>
        </>
      }
    >
      <div class="card stack">
        <h3>
          {runner.name} makes a test at {at}
        </h3>
        <p>
          <GameText text={text} />
        </p>
        {maneuver === 'hazard' && <p>Behind: {listed(reach.map((other) => other.name)) || 'no one'}.</p>}
        <small>{cite(SOURCE)}</small>
      </div>
      {maneuver !== 'sprint' && (
        <div class="rows">
          <Toggle label="Hold still" detail="Try it without moving" on={hold} onChange={setHold} />
        </div>
      )}
      {targeted && (
        <>
          <h3 class="heading">{reach.length > 0 ? 'Against whom?' : 'No one is in reach'}</h3>
          <div class="rows">
            {foesFirst.map((other) => (
              <Row
                key={other.id}
                icon={other.icon}
                title={other.name}
                label={other.name}
                detail={`${other.role} at ${other.distance}${maneuver === 'attack' ? ` · ${other.distance === at ? 'melee or ranged' : 'ranged only'}` : ''}`}
                pressed={other.id === target}
                onClick={() => setTarget(other.id)}
              />
            ))}
          </div>
        </>
      )}
      <AbilityButtons runner={runner} disabled={disabled} onRoll={report} />
    </Sheet>
  );
}
