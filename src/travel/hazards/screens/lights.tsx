import type { VNode } from 'preact';
import {
  activeParty,
  addLight,
  Condition,
  conditionStateText,
  conditionTitle,
  FLICKERS,
  fullFlickers,
  type Light,
  lightsOf,
  putOutLight,
  rollNow,
  setFlickers,
} from '../../../characters';
import { iconOf, LIGHTS } from '../../../content/kuyama/hazards/hazards';
import { act, records } from '../../../store';
import { Button, Row, Stepper } from '../../../ui';
import { ConditionSheet, conditionSheet } from './condition-sheet';
import './hazards.css';

function LightCard({ light }: { light: Light }): VNode {
  const { id, name, flickers, die, over, note } = light;
  const title = conditionTitle(records, light);
  return (
    <section class="rows hazards-card" aria-label={title}>
      <Row
        icon={iconOf(light)}
        title={title}
        detail={over ? 'Gone out' : [conditionStateText(light), note].filter(Boolean).join('. ')}
        onClick={records.find(Condition, id) && (() => conditionSheet.open(id))}
      >
        <Button look="quiet" onClick={() => act(putOutLight, id)}>
          {over ? 'Put away' : 'Put out'}
        </Button>
      </Row>
      <div class="cluster">
        <Stepper
          label={`${name} flickers`}
          caption="flickers"
          value={flickers}
          max={Math.max(flickers, fullFlickers(name))}
          onChange={(flickers) => act(setFlickers, { id, flickers })}
        />
        {die && !over && <Button onClick={() => act(rollNow, id)}>Endangered</Button>}
      </div>
    </section>
  );
}

/** A party's lights, and the buttons that add one. In a dungeon, each button says how long its light lasts. */
export function Lights({ party, inDungeon }: { party?: string; inDungeon?: boolean }): VNode {
  return (
    <section class="stack" aria-label="Lights">
      {lightsOf(records, party).map((light) => (
        <LightCard key={light.id} light={light} />
      ))}
      <div class="hazards-buttons">
        {LIGHTS.map(({ name }) => (
          <Button
            key={name}
            icon={iconOf({ name, effect: 'light' })}
            {...(inDungeon && { label: `Light a ${name.toLowerCase()}`, hint: `${FLICKERS[name]} flickers` })}
            onClick={() => act(addLight, { name, party })}
          >
            {name}
          </Button>
        ))}
      </div>
    </section>
  );
}

export default function DungeonLights(): VNode {
  const party = activeParty(records)?.id;
  return (
    <>
      <Lights party={party} inDungeon />
      {party && <ConditionSheet party={party} />}
    </>
  );
}
