import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { ARMOR_LIMIT, FOE_HP_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { Button, EmptyState, Screen, Slot, Stepper } from '../../../ui';
import { Foe, FoeGroup } from '../../party/records';
import { canAct } from '../../party/rules/creatures';
import { endFight } from '../rules/foes';
import { FoeDamageSheet, foeDamageSheet } from './foe-damage-sheet';
import { FoeSheet } from './foe-sheet';
import { GroupCard } from './group-card';
import { NewFoeSheet, newFoeSheet } from './new-foe-sheet';
import { usePendingHit } from './use-pending-hit';
import './fight.css';

function Foes({ groups, fighting }: { groups: readonly FoeGroup[]; fighting: boolean }): VNode {
  const { hit, from, rollId, setHit } = usePendingHit();
  const list = useRef<HTMLDivElement>(null);
  const seenRoll = useRef(rollId);
  // Damage is rolled further down, among the party, and its next tap is on a foe.
  useEffect(() => {
    if (rollId !== seenRoll.current)
      list.current?.querySelector('.fight-hit')?.scrollIntoView({ block: 'nearest' });
    seenRoll.current = rollId;
  }, [rollId]);
  return (
    <>
      <div ref={list} class="grid fight-groups">
        {groups.map((group) => (
          <GroupCard key={group.id} group={group} hit={hit} />
        ))}
      </div>
      {fighting && (
        <div class="cluster">
          <Stepper
            label="Damage to apply"
            caption={from ?? 'Damage'}
            value={hit.damage}
            max={FOE_HP_LIMIT}
            onChange={(damage) => setHit({ ...hit, damage })}
          />
          <Stepper
            label="Piercing"
            value={hit.piercing}
            max={ARMOR_LIMIT}
            onChange={(piercing) => setHit({ ...hit, piercing })}
          />
        </div>
      )}
    </>
  );
}

export default function FightScreen(): VNode {
  const groups = records.all(FoeGroup);
  const fighting = records.all(Foe).some(canAct);
  const empty = groups.length === 0;
  const buttons = (
    <div class="cluster fight-buttons">
      <Button onClick={() => newFoeSheet.open()}>Type in a foe</Button>
      <Button look={empty ? 'main' : undefined} to="/monsters">
        Bestiary
      </Button>
      {fighting && <Button onClick={() => act(endFight, undefined)}>End the fight</Button>}
    </div>
  );
  return (
    <Screen title="Fight" back="/" result={<Slot name="roll" />}>
      {empty ? (
        <>
          <EmptyState icon="gi:crossed-swords" title="No one to fight">
            Send in a monster from a funnel or the bestiary, or type one in. Each creature keeps its own HP.
          </EmptyState>
          {buttons}
        </>
      ) : (
        <>
          <Foes groups={groups} fighting={fighting} />
          {!fighting && (
            <Button look="main" onClick={() => act(endFight, undefined)}>
              End the fight
            </Button>
          )}
          {buttons}
          <Slot name="fight" />
        </>
      )}
      <FoeSheet />
      {foeDamageSheet.value && <FoeDamageSheet />}
      {newFoeSheet.value && <NewFoeSheet />}
    </Screen>
  );
}
