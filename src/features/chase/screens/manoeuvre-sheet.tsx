import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cite } from '../../../engine/books';
import { listed } from '../../../engine/words';
import { act } from '../../../store/client';
import { Button } from '../../../ui/button';
import { type SheetHandle, sheet } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
import { Sheet } from '../../../ui/sheet';
import type { Runner } from '../records';
import { MANOEUVRES, type Manoeuvre, needsTarget, reachOf, SOURCE } from '../rules/manoeuvres';
import { landing } from '../rules/runners';
import { takeTurn } from '../rules/turn';

export const manoeuvreSheet: SheetHandle = sheet('manoeuvre');

interface ManoeuvreProps {
  manoeuvre: Manoeuvre;
  runner: Runner;
  runners: Runner[];
}

export function ManoeuvreSheet({ manoeuvre, runner, runners }: ManoeuvreProps): VNode {
  const { name, text } = MANOEUVRES[manoeuvre];
  const reach = reachOf(manoeuvre, runner, runners) ?? [];
  const [target, setTarget] = useState(reach.length === 1 ? reach[0]?.id : undefined);
  const at = landing(runner, runners);
  const aimed = needsTarget(manoeuvre);
  const report = (passed: boolean): void =>
    act(takeTurn, { chase: runner.chase, attempt: { manoeuvre, passed, target } }, manoeuvreSheet.close);
  const foesFirst = [...reach].sort(
    (a, b) => Number(a.role === runner.role) - Number(b.role === runner.role),
  );
  return (
    <Sheet
      of={manoeuvreSheet}
      title={name}
      dock={
        <>
          <Button disabled={aimed && !target} onClick={() => report(false)}>
            Fail
          </Button>
          <Button look="main" disabled={aimed && !target} onClick={() => report(true)}>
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
        {manoeuvre === 'hazard' && <p>Behind: {listed(reach.map((other) => other.name))}.</p>}
        <small>{cite(SOURCE)}</small>
      </div>
      {aimed && (
        <>
          <h3 class="heading">Against whom?</h3>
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
    </Sheet>
  );
}
