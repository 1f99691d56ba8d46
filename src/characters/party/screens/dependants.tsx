import type { VNode } from 'preact';
import { counted, edit, joinParts } from '../../../engine';
import { act, records } from '../../../store';
import { Row, Sheet, Stepper, sheet, TextField, Toggle } from '../../../ui';
import { Dependant } from '../records';
import { type Creature, canCarry, getCreature, isStore } from '../rules/creatures';
import { encumbrance } from '../rules/inventory';
import { removeDependant } from '../rules/roster';
import { hungerText } from '../rules/status';
import { GearList } from './gear';

const dependantSheet = sheet('mouth');

export function appetiteText(eater: Creature): string {
  return joinParts(`${counted(eater.rationsADay, 'ration')} a day`, hungerText(eater));
}

export function dependantText(creature: Creature): string {
  const dependant = records.get(Dependant, creature.id);
  const { weight, load } = encumbrance(records, creature);
  if (dependant.stash) return `A stash of ${weight} weight`;
  return joinParts(
    !dependant.vehicle && appetiteText(creature),
    canCarry(records, creature) && `${weight} of Load ${load}`,
    dependant.lamed && 'lamed',
  );
}

export function DependantRows({ dependants }: { dependants: readonly Creature[] }): VNode {
  return (
    <section>
      <h2 class="party-player">Mounts, stores and other mouths</h2>
      <div class="grid party-cards">
        {dependants.map((dependant) => (
          <Row
            key={dependant.id}
            class="feature"
            icon={dependant.icon}
            title={dependant.name}
            detail={dependantText(dependant)}
            onClick={() => dependantSheet.open(dependant.id)}
          />
        ))}
      </div>
    </section>
  );
}

export function DependantSheet(): VNode | null {
  const dependant = records.find(Dependant, dependantSheet.value);
  if (!dependant) return null;
  const { id } = dependant;
  const change = (patch: Partial<Dependant>, text: string): void =>
    act(edit(Dependant, id, patch, `${dependant.name} ${text}`));
  return (
    <Sheet
      of={dependantSheet}
      title={dependant.name}
      button={{
        text: 'Remove',
        look: 'danger',
        icon: 'remove',
        onClick: () => act(removeDependant, id, dependantSheet.close),
      }}
    >
      <TextField
        id={`${id}/name`}
        label="Name"
        required
        value={dependant.name}
        onCommit={(name) => change({ name }, `is now called ${name}`)}
      />
      {!isStore(dependant) && (
        <>
          <Stepper
            label="Rations a day"
            value={dependant.rationsADay}
            max={99}
            onChange={(rationsADay) => change({ rationsADay }, `eats ${rationsADay} a day`)}
          />
          <div class="rows">
            <Toggle
              label="Mount or pack animal"
              on={Boolean(dependant.mount)}
              onChange={(mount) => change({ mount, lamed: undefined }, `is ${mount ? 'a' : 'not a'} mount`)}
            />
            {dependant.mount && (
              <Toggle
                label="Lamed"
                detail="Holds the party to a walk"
                on={Boolean(dependant.lamed)}
                onChange={(lamed) => change({ lamed }, `is ${lamed ? 'lamed' : 'sound'}`)}
              />
            )}
          </div>
        </>
      )}
      {(dependant.mount || dependant.vehicle) && (
        <Stepper
          label="Load"
          value={dependant.load ?? 0}
          max={999}
          onChange={(load) => change({ load }, `has Load ${load}`)}
        />
      )}
      {canCarry(records, getCreature(records, id)) && <GearList owner={id} />}
    </Sheet>
  );
}
