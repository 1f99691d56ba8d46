import type { VNode } from 'preact';
import { ARMOR_LIMIT, FOE_HP_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { Button, EmptyState, Stepper } from '../../../ui';
import { Foe, FoeGroup } from '../../party/records';
import { canAct } from '../../party/rules/creatures';
import { endFight } from '../rules/foes';
import { FoeDamageSheet, foeDamageSheet } from './foe-damage-sheet';
import { FoeSheet } from './foe-sheet';
import { GroupCard } from './group-card';
import { NewFoeSheet, newFoeSheet } from './new-foe-sheet';
import { usePendingHit } from './use-pending-hit';
import './fight.css';

/** The fight's parts, which the screen and the sheet both show. */
export function useFight(onEnd?: () => void): { body: VNode; dock: VNode; sheets: VNode } {
  const groups = records.all(FoeGroup);
  const { hit, from, setHit } = usePendingHit();
  const end = (): void => act(endFight, undefined, onEnd);
  const fighting = records.all(Foe).some(canAct);

  const addButtons = (
    <>
      <Button onClick={() => newFoeSheet.open()}>Type in a foe</Button>
      <Button look={groups.length === 0 ? 'main' : undefined} to="/monsters">
        Bestiary
      </Button>
    </>
  );

  const body =
    groups.length === 0 ? (
      <EmptyState icon="gi:crossed-swords" title="No one to fight">
        Send in a monster from a funnel or the bestiary, or type one in. Each creature keeps its own HP.
      </EmptyState>
    ) : (
      <>
        <div class="grid fight-groups">
          {groups.map((group) => (
            <GroupCard key={group.id} group={group} hit={hit} />
          ))}
        </div>
        <div class="cluster">
          {addButtons}
          {fighting && <Button onClick={end}>End the fight</Button>}
        </div>
      </>
    );

  const dock = fighting ? (
    <>
      <Stepper
        label="Damage to deal"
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
    </>
  ) : groups.length > 0 ? (
    <Button look="main" onClick={end}>
      End the fight
    </Button>
  ) : (
    addButtons
  );

  const sheets = (
    <>
      <FoeSheet />
      {foeDamageSheet.value && <FoeDamageSheet />}
      {newFoeSheet.value && <NewFoeSheet />}
    </>
  );
  return { body, dock, sheets };
}
