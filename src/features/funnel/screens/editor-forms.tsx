import type { VNode } from 'preact';
import { BANDS as BAND_NAMES } from '../../../engine/dice/move';
import { LINE_LIMIT, NOTE_LIMIT } from '../../../engine/fields';
import { ABILITIES } from '../../../engine/moves';
import { Choice } from '../../../ui/choice';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { ARMOR_LIMIT, FOE_HP_LIMIT, type MonsterStats } from '../../fight/records';
import type { StarterList, StarterMove } from '../records';
import { BANDS } from '../tables/shapes';
import { type FormProps, LinesField } from './editor-fields';

const USES = [
  ['once', 'Tick off'],
  ['repeat', 'Repeat'],
  ['roll', 'Roll'],
] as const;
const ROLLS = [
  ['', 'Nothing'] as const,
  ...[...ABILITIES, 'luc' as const].map((one) => [one, `+${one.toUpperCase()}`] as const),
];

export function ListForm({ id, part, set }: FormProps<StarterList>): VNode {
  return (
    <>
      <TextField
        id={`${id}/title`}
        label="Title"
        required
        value={part.title}
        onCommit={(title) => set({ title })}
      />
      <Choice label="Its entries" options={USES} value={part.use} onChoose={(use) => set({ use })} />
      <LinesField
        id={`${id}/entries`}
        label="Entries"
        value={part.entries}
        onCommit={(entries) => set({ entries })}
      />
    </>
  );
}

export function MoveForm({ id, starter, part, set }: FormProps<StarterMove>): VNode {
  const lists = [['', 'No list'] as const, ...starter.lists.map((list) => [list.id, list.title] as const)];
  const step = (key: keyof StarterMove['leads'], label: string): VNode => (
    <div key={key} class="stack">
      <TextField
        id={`${id}/${key}`}
        label={label}
        lines={2}
        limit={LINE_LIMIT}
        value={part[key] ?? ''}
        onCommit={(text) => set({ [key]: text })}
      />
      {lists.length > 1 && (
        <Choice
          bare
          label={`${label} leads to`}
          options={lists}
          value={part.leads[key] ?? ''}
          onChoose={(to) => set({ leads: { ...part.leads, [key]: to } })}
        />
      )}
    </div>
  );
  return (
    <>
      <TextField
        id={`${id}/name`}
        label="Name"
        required
        value={part.name}
        onCommit={(name) => set({ name })}
      />
      {step('text', 'When it happens')}
      <Choice
        label="Roll"
        options={ROLLS}
        value={part.ability ?? ''}
        onChoose={(ability) => set({ ability: ability || undefined })}
      />
      {part.ability && BANDS.map((band) => step(band, `On ${BAND_NAMES[band].range}`))}
      <TextField
        id={`${id}/dice`}
        label="Dice for a number, if any"
        placeholder="2d4"
        literal
        value={part.dice ?? ''}
        onCommit={(dice) => set({ dice })}
      />
      <TextField
        id={`${id}/unit`}
        label="A number of what"
        placeholder="doorways"
        value={part.unit ?? ''}
        onCommit={(unit) => set({ unit })}
      />
    </>
  );
}

export const NEW_MONSTER: MonsterStats = {
  name: 'New monster',
  tags: [],
  attack: '',
  damage: '1d6',
  attackTags: [],
  hp: 3,
  armor: 0,
  qualities: [],
  description: '',
  instinct: '',
  moves: [],
};

export function MonsterForm({ id, part, set }: FormProps<MonsterStats>): VNode {
  const tags = (key: 'tags' | 'attackTags', label: string): VNode => (
    <TextField
      id={`${id}/${key}`}
      label={`${label}, with commas`}
      limit={LINE_LIMIT}
      value={part[key].join(', ')}
      onCommit={(text) => set({ [key]: text.split(/\s*,\s*/).filter(Boolean) })}
    />
  );
  return (
    <>
      <TextField
        id={`${id}/name`}
        label="Name"
        required
        value={part.name}
        onCommit={(name) => set({ name })}
      />
      <div class="cluster">
        <Stepper label="HP" min={1} max={FOE_HP_LIMIT} value={part.hp} onChange={(hp) => set({ hp })} />
        <Stepper label="Armor" max={ARMOR_LIMIT} value={part.armor} onChange={(armor) => set({ armor })} />
      </div>
      {tags('tags', 'Tags')}
      <TextField
        id={`${id}/attack`}
        label="Attack"
        value={part.attack}
        onCommit={(attack) => set({ attack })}
      />
      <TextField
        id={`${id}/damage`}
        label="Damage"
        literal
        value={part.damage}
        onCommit={(damage) => set({ damage })}
      />
      {tags('attackTags', 'Attack tags')}
      <TextField
        id={`${id}/description`}
        label="Description"
        lines={2}
        limit={NOTE_LIMIT}
        value={part.description}
        onCommit={(description) => set({ description })}
      />
      <TextField
        id={`${id}/instinct`}
        label="Instinct"
        limit={LINE_LIMIT}
        value={part.instinct}
        onCommit={(instinct) => set({ instinct })}
      />
      <LinesField id={`${id}/moves`} label="Moves" value={part.moves} onCommit={(moves) => set({ moves })} />
      <LinesField
        id={`${id}/qualities`}
        label="Special qualities"
        value={part.qualities}
        onCommit={(qualities) => set({ qualities })}
      />
    </>
  );
}
