import type { VNode } from 'preact';
import { edit, type Fields } from '../../../engine';
import { act } from '../../../store';
import { Button, Choice, Sheet, type SheetHandle, Stepper, sheet, TextField } from '../../../ui';
import { DISTANCE_LIMIT, RATE_LIMIT, Runner, SPEED_LIMIT } from '../records';
import { dropOut } from '../rules/join-leave';

export const runnerSheet: SheetHandle = sheet('runner');

type NumberField = [field: 'distance' | 'rate' | 'speed' | 'impeded' | 'hazards', label: string, max: number];

const NUMBERS: NumberField[] = [
  ['distance', 'Distance', DISTANCE_LIMIT],
  ['rate', 'DP a round', RATE_LIMIT],
  ['speed', 'Speed', SPEED_LIMIT],
];
const PENALTIES: NumberField[] = [
  ['impeded', 'Impeded', RATE_LIMIT],
  ['hazards', 'Hazards', RATE_LIMIT],
];
const SHORTCUTS = [
  ['none', 'None'],
  ['found', 'Found'],
  ['lost', 'Lost'],
] as const;

export function RunnerSheet({ runner, running }: { runner: Runner; running: boolean }): VNode {
  const { id, name } = runner;
  const change = (patch: Partial<Fields<Runner>>, text: string): void => act(edit(Runner, id, patch, text));
  const stepper = ([field, label, max]: NumberField): VNode => (
    <Stepper
      key={field}
      label={label}
      value={runner[field]}
      max={max}
      onChange={(value) => change({ [field]: value }, `${name}: ${label} set to ${value}`)}
    />
  );
  return (
    <Sheet
      of={runnerSheet}
      title={name}
      dock={running && <Button onClick={() => act(dropOut, id, runnerSheet.close)}>Drop out</Button>}
    >
      <TextField
        required
        id={`${id}/name`}
        label="Name"
        value={name}
        onCommit={(next) => change({ name: next }, `Renamed ${name} to ${next}`)}
      />
      <div class="cluster">{NUMBERS.map(stepper)}</div>
      <small class="chase-note">
        Speed sets the turn order and breaks a tie. Changing it leaves their DP a round alone.
      </small>
      {running && (
        <>
          <h3 class="heading">Due next turn</h3>
          <div class="cluster">{PENALTIES.map(stepper)}</div>
          <Choice
            label="Shortcut"
            options={SHORTCUTS}
            value={runner.shortcut ?? 'none'}
            onChoose={(next) =>
              change({ shortcut: next === 'none' ? undefined : next }, `${name}: Shortcut set to ${next}`)
            }
          />
        </>
      )}
    </Sheet>
  );
}
