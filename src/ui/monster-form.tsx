import type { VNode } from 'preact';
import { ARMOR_LIMIT, FOE_HP_LIMIT, LINE_LIMIT, type MonsterStats, TRAIT_LIMIT, tagsIn } from '../engine';
import { LinesField } from './lines-field';
import { NoteField } from './note-field';
import { Stepper } from './stepper';
import { TextField } from './text-field';

interface FormProps<Fields> {
  /** Names the monster, for keeping half-typed text. */
  id: string;
  monster: Fields;
  set: (patch: Partial<Fields>) => void;
}

/** The fields that a fight needs. */
export function MonsterCombatFields({ id, monster, set }: FormProps<MonsterStats>): VNode {
  return (
    <>
      <TextField
        id={`${id}/name`}
        label="Name"
        required
        value={monster.name}
        onCommit={(name) => set({ name })}
      />
      <div class="cluster">
        <TextField
          id={`${id}/attack`}
          label="Attack"
          placeholder="Fangs"
          value={monster.attack}
          onCommit={(attack) => set({ attack })}
        />
        <TextField
          id={`${id}/damage`}
          label="Damage"
          literal
          value={monster.damage}
          onCommit={(damage) => set({ damage })}
        />
      </div>
      <div class="cluster">
        {(
          [
            ['attackTags', 'Attack tags', 'close, 1 piercing'],
            ['tags', 'Tags', 'Horde, Small'],
          ] as const
        ).map(([key, label, placeholder]) => (
          <TextField
            key={key}
            id={`${id}/${key}`}
            {...{ label, placeholder }}
            literal
            limit={LINE_LIMIT}
            value={monster[key].join(', ')}
            onCommit={(text) => set({ [key]: tagsIn(text) })}
          />
        ))}
      </div>
      <div class="cluster">
        <Stepper
          label="Max HP"
          min={1}
          max={FOE_HP_LIMIT}
          value={monster.hp}
          onChange={(hp) => set({ hp })}
        />
        <Stepper label="Armor" max={ARMOR_LIMIT} value={monster.armor} onChange={(armor) => set({ armor })} />
      </div>
    </>
  );
}

type Behaviour = Pick<MonsterStats, 'instinct' | 'moves' | 'qualities' | 'description'>;

/** The fields for a monster's instinct, moves, qualities and description. */
export function MonsterBehaviourFields({ id, monster, set }: FormProps<Behaviour>): VNode {
  return (
    <>
      <TextField
        id={`${id}/instinct`}
        label="Instinct"
        placeholder="What does it want?"
        limit={LINE_LIMIT}
        value={monster.instinct}
        onCommit={(instinct) => set({ instinct })}
      />
      {(
        [
          ['moves', 'Moves'],
          ['qualities', 'Special qualities'],
        ] as const
      ).map(([key, label]) => (
        <LinesField
          key={key}
          id={`${id}/${key}`}
          label={label}
          lines={3}
          maxLines={TRAIT_LIMIT}
          value={monster[key]}
          onCommit={(lines) => set({ [key]: lines })}
        />
      ))}
      <NoteField
        id={`${id}/description`}
        label="Description"
        placeholder="What do they see?"
        lines={2}
        value={monster.description}
        onCommit={(description) => set({ description })}
      />
    </>
  );
}
