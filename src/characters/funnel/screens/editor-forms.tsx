import type { VNode } from 'preact';
import type { MonsterStats, StarterList, StarterMove } from '../../../engine';
import { ABILITIES, BAND_ORDER, BANDS, ENTRY_LIMIT, LINE_LIMIT } from '../../../engine';
import { Choice, LinesField, MonsterBehaviourFields, MonsterCombatFields, TextField } from '../../../ui';
import type { FormProps } from './editor-parts';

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
        maxLines={ENTRY_LIMIT}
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
          hideLabel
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
      {part.ability && BAND_ORDER.map((band) => step(band, `On ${BANDS[band].range}`))}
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

export function MonsterForm({ id, part, set }: FormProps<MonsterStats>): VNode {
  return (
    <>
      <MonsterCombatFields id={id} monster={part} set={set} />
      <MonsterBehaviourFields id={id} monster={part} set={set} />
    </>
  );
}
