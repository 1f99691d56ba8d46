import type { VNode } from 'preact';
import type { RealmEvent } from '../../../../content/undercroft/realms/realm';
import { Choice, Stepper, TextField, Toggle } from '../../../../ui';
import { COUNT_LIMIT, LOOT_KINDS, LOOT_LIMIT } from '../../records/realms';
import type { EntryPatch } from '../../rules/realm-edits';

const LOOTS = (['None', ...LOOT_KINDS] as const).map((kind) => [kind, kind] as const);
const COUNTS = [
  ['number', 'A number'],
  ['suit', 'Discard’s suit'],
  ['value', 'Discard’s value'],
  ['players', 'One a player'],
  ['none', 'Unsaid'],
] as const;
const EFFECTS = [
  ['none', 'Nothing'],
  ['element', 'Names an element'],
  ['teleport', 'Teleports'],
  ['shift', 'Moves a passage'],
  ['overlay', 'Overlays a room'],
] as const;

interface Props {
  id: string;
  entry: RealmEvent;
  event: boolean;
  onChange: (patch: EntryPatch) => void;
}

export function EntryFields({
  id,
  entry: { loot, creatures, effect, toCity },
  event,
  onChange,
}: Props): VNode {
  const count = creatures?.count;
  return (
    <>
      <TextField
        id={`${id}/creatures`}
        label="Creatures"
        placeholder="None"
        value={creatures?.name ?? ''}
        onCommit={(name) =>
          onChange({ creatures: name ? { ...(creatures ?? { count: 1 }), name } : undefined })
        }
      />
      {creatures && (
        <Choice
          label="How many"
          options={COUNTS}
          value={typeof count === 'number' ? 'number' : (count ?? 'none')}
          onChoose={(by) =>
            onChange({
              creatures:
                by === 'none'
                  ? { name: creatures.name }
                  : { ...creatures, count: by === 'number' ? Number(count) || 1 : by },
            })
          }
        />
      )}
      {creatures && typeof count === 'number' && (
        <Stepper
          label="Number"
          value={count}
          min={1}
          max={COUNT_LIMIT}
          onChange={(next) => onChange({ creatures: { ...creatures, count: next } })}
        />
      )}
      <Choice
        label="Loot"
        options={LOOTS}
        value={loot?.kind ?? 'None'}
        onChoose={(kind) =>
          onChange({ loot: kind === 'None' ? undefined : { kind, count: loot?.count ?? 1 } })
        }
      />
      {loot && (
        <Stepper
          label="Draws"
          value={loot.count}
          min={1}
          max={LOOT_LIMIT}
          onChange={(next) => onChange({ loot: { ...loot, count: next } })}
        />
      )}
      {event ? (
        <Choice
          label="Effect"
          options={EFFECTS}
          value={effect ?? 'none'}
          onChoose={(next) => onChange({ effect: next === 'none' ? undefined : next })}
        />
      ) : (
        <Toggle
          label="Leads to the City"
          on={Boolean(toCity)}
          onChange={(on) => onChange({ toCity: on || undefined })}
        />
      )}
    </>
  );
}
