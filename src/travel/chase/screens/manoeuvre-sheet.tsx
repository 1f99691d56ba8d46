import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cite } from '../../../content/books';
import { listed } from '../../../engine';
import { act } from '../../../store';
import { Button, Row, Sheet, type SheetHandle, sheet, Toggle } from '../../../ui';
import type { Runner } from '../records';
import { MANOEUVRES, type Manoeuvre, needsTarget, runnersInReach, SOURCE } from '../rules/manoeuvres';
import { holdingStill, moveEnd } from '../rules/runners';
import type { Test } from '../rules/test';
import { takeTurn } from '../rules/turn';
import { AbilityButtons } from './ability-buttons';

export const manoeuvreSheet: SheetHandle = sheet('manoeuvre');

interface ManoeuvreProps {
  manoeuvre: Manoeuvre;
  runner: Runner;
  runners: Runner[];
}

export function ManoeuvreSheet({ manoeuvre, runner, runners }: ManoeuvreProps): VNode {
  const { name, text } = MANOEUVRES[manoeuvre];
  const [hold, setHold] = useState(runnersInReach(manoeuvre, runner, runners)?.length === 0);
  const mover = hold ? holdingStill(runner) : runner;
  const reach = runnersInReach(manoeuvre, mover, runners) ?? [];
  const [picked, setTarget] = useState<string>();
  const target = reach.find((other) => reach.length === 1 || other.id === picked)?.id;
  const at = moveEnd(mover, runners);
  const targeted = needsTarget(manoeuvre);
  const disabled = targeted ? !target : manoeuvre === 'hazard' && reach.length === 0;
  const report = (test: Test): void =>
    act(takeTurn, { chase: runner.chase, hold, attempt: { manoeuvre, test, target } }, manoeuvreSheet.close);
  const foesFirst = [...reach].sort(
    (a, b) => Number(a.role === runner.role) - Number(b.role === runner.role),
  );
  return (
    <Sheet
      of={manoeuvreSheet}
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
        <p>{text}</p>
        {manoeuvre === 'hazard' && <p>Behind: {listed(reach.map((other) => other.name)) || 'no one'}.</p>}
        <small>{cite(SOURCE)}</small>
      </div>
      {manoeuvre !== 'sprint' && (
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
                detail={`${other.role} at ${other.distance}${manoeuvre === 'attack' ? ` · ${other.distance === at ? 'melee or ranged' : 'ranged only'}` : ''}`}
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
