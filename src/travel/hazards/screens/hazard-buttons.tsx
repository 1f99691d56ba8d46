import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { addCondition, Condition, findCreature } from '../../../characters';
import { cite } from '../../../content/books';
import { AFFLICTIONS, DARKNESS, iconOf, type Preset } from '../../../content/kuyama/hazards/hazards';
import { FEAR } from '../../../content/kuyama/hazards/tables';
import { act, records } from '../../../store';
import { Button, Stepper } from '../../../ui';
import { FALL_LIMIT, fall, type HazardTarget, rollFear } from '../rules/actions';
import { conditionSheet } from './condition-sheet';
import { Lights } from './lights';
import { WhoChoice } from './who-choice';

/** The buttons that start a hazard. */
export function HazardButtons({ party, who: first }: HazardTarget): VNode {
  const [chosen, setChosen] = useState(first);
  const [metres, setMetres] = useState(4);
  const who = findCreature(records, chosen)?.id;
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
      <Lights party={party} />
      <WhoChoice party={party} who={who} onChoose={setChosen} />
      <div class="hazards-buttons">
        {Object.entries(AFFLICTIONS).map(([label, preset]) => button(label, preset, who))}
        <Button icon="gi:death-skull" onClick={() => act(rollFear, { party, who })}>
          Fear
        </Button>
        {button(DARKNESS.name, DARKNESS)}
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
