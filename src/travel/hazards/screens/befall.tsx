import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { AFFLICTIONS, DARKNESS, iconOf, LIGHTS, type Preset } from '../../../content/kuyama/hazards/hazards';
import { FEAR } from '../../../content/kuyama/hazards/tables';
import { cite } from '../../../engine/books';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { Stepper } from '../../../ui/stepper';
import { Condition } from '../records';
import { FALL_LIMIT, fall, frighten, type Victim } from '../rules/actions';
import { addCondition, bearerOf } from '../rules/conditions';
import { conditionSheet } from './condition-sheet';
import { WhoChoice } from './who-choice';

/** The buttons that start a hazard. */
export function Befall({ party, who: first }: Victim): VNode {
  const [chosen, setChosen] = useState(first);
  const [metres, setMetres] = useState(4);
  const who = bearerOf(records, chosen)?.id;
  const button = (label: string, preset: Preset, on?: string): VNode => (
    <Button
      key={label}
      icon={iconOf(preset)}
      onClick={() => act(addCondition, { party, who: on, ...preset })}
    >
      {label}
    </Button>
  );
  const addOwn = (): void =>
    act(addCondition, { party, who, name: 'Condition' }, () =>
      conditionSheet.open(records.all(Condition).at(-1)?.id),
    );
  return (
    <div class="stack">
      <div class="hazards-buttons">{[...LIGHTS, DARKNESS].map((preset) => button(preset.name, preset))}</div>
      <WhoChoice party={party} who={who} onChoose={setChosen} />
      <div class="hazards-buttons">
        {Object.entries(AFFLICTIONS).map(([label, preset]) => button(label, preset, who))}
        <Button icon="gi:death-skull" onClick={() => act(frighten, { party, who })}>
          Fear
        </Button>
        <Button icon="plus" onClick={addOwn}>
          Other
        </Button>
      </div>
      <div class="cluster hazards-numbers">
        <Stepper label="Metres" value={metres} min={2} max={FALL_LIMIT} step={2} onChange={setMetres} />
        <Button
          hint={`${Math.floor(metres / 2)}d6`}
          onClick={() => act(fall, { party, who, metres, passed: false })}
        >
          Fall
        </Button>
        <Button hint="test passed" onClick={() => act(fall, { party, who, metres, passed: true })}>
          Half
        </Button>
      </div>
      <small class="muted">{cite(FEAR)}. Usage dice from The Black Hack.</small>
    </div>
  );
}
