import type { VNode } from 'preact';
import { edit, type Fields, joinParts } from '../../../engine';
import { act, records } from '../../../store';
import { Button, IconButton, NoteField, Row, Sheet, Stepper, sheet, TextField, Toggle } from '../../../ui';
import { numberAppearingDice } from '../../bestiary/rules/number-appearing';
import { FOE_LIMIT } from '../../party/records';
import { Encounter, EncounterGroup } from '../records';
import { groupsOf } from '../rules/describe';
import { removeEncounter, removeFromEncounter } from '../rules/encounters';
import { CreatureSearch } from './creature-search';
import { fightEncounter } from './fight-encounter';
import './encounters.css';

const encounterSheet = sheet('encounter');

function Group({ group: { id, monster, count } }: { group: EncounterGroup }): VNode {
  const { name, hp, armor, damage } = monster;
  const dice = numberAppearingDice(monster);
  const setCount = (next?: number): void =>
    act(edit(EncounterGroup, id, { count: next }, `${name} × ${next ?? dice}`));
  return (
    <div class="surface encounters-group">
      <Row title={name} detail={joinParts(`${hp} HP`, `${armor} armor`, damage)}>
        <IconButton
          icon="remove"
          caption="Remove"
          label={`Remove ${name}`}
          onClick={() => act(removeFromEncounter, id)}
        />
      </Row>
      <div class="cluster">
        {dice && (
          <Button
            pressed={!count}
            label={`Roll ${dice}: ${name}`}
            onClick={() => setCount(count ? undefined : 3)}
          >
            Roll {dice}
          </Button>
        )}
        {dice && !count ? (
          <Button label={`Set a number: ${name}`} onClick={() => setCount(3)}>
            Set a number
          </Button>
        ) : (
          <Stepper
            label={`How many: ${name}`}
            caption="How many"
            value={count ?? 1}
            min={1}
            max={FOE_LIMIT}
            onChange={setCount}
          />
        )}
      </div>
    </div>
  );
}

export default function EncounterSheet({ id }: { id: string }): VNode | null {
  const encounter = records.find(Encounter, id);
  if (!encounter) return null;
  const change = (patch: Partial<Fields<Encounter>>, text: string): void =>
    act(edit(Encounter, id, patch, text));
  return (
    <Sheet
      of={encounterSheet}
      title="Encounter"
      dock={
        <>
          <Button onClick={() => fightEncounter(id)}>Fight now</Button>
          <Button look="main" onClick={encounterSheet.close}>
            Done
          </Button>
        </>
      }
    >
      <TextField
        id={`${id}/name`}
        label="Name"
        placeholder="Optional"
        value={encounter.name}
        onCommit={(name) => change({ name }, 'Named an encounter')}
      />
      {groupsOf(records, id).map((group) => (
        <Group key={group.id} group={group} />
      ))}
      <CreatureSearch encounter={id} />
      <NoteField
        id={`${id}/notes`}
        label="Notes"
        lines={2}
        value={encounter.notes}
        onCommit={(notes) => change({ notes }, 'Noted on an encounter')}
      />
      <div class="rows">
        <Toggle
          label="Fought"
          on={encounter.fought > 0}
          onChange={(on) => change({ fought: Number(on) }, `Marked an encounter ${on ? '' : 'not '}fought`)}
        />
      </div>
      <Button look="danger" onClick={() => act(removeEncounter, id, encounterSheet.close)}>
        Remove this encounter
      </Button>
    </Sheet>
  );
}
