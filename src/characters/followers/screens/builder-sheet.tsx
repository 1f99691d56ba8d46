import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { ARMOR_LIMIT, edit, FOE_HP_LIMIT, LINE_LIMIT, TRAIT_LIMIT, tagsIn } from '../../../engine';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import {
  Button,
  Choice,
  LinesField,
  NoteField,
  Sheet,
  type SheetHandle,
  Stepper,
  sheet,
  TextField,
  Toggle,
} from '../../../ui';
import { Dependant, type Follower } from '../../party/records';
import { applyBuilderStep, STEPS, type Step } from '../rules/builder';
import { changeFollower, type FollowerPatch } from '../rules/roster';
import { TagPicker } from './tag-picker';

export const builderSheet: SheetHandle = sheet('build');

export function BuilderSheet({ follower }: { follower: Follower }): VNode {
  const { id, name, mouth, steps } = follower;
  const tables = tablesIn(records);
  const change = (patch: FollowerPatch): void => act(changeFollower, { id, ...patch });
  const text = (
    key: 'name' | 'instinct' | 'cost' | 'attack' | 'damage',
    label: string,
    limit?: number,
  ): VNode => (
    <TextField
      id={`${id}/${key}`}
      label={label}
      limit={limit}
      required={key === 'name'}
      value={follower[key]}
      onCommit={(typed) => change({ [key]: typed })}
    />
  );
  const number = (
    key: 'quality' | 'maxHp' | 'armor' | 'load',
    label: string,
    min: number,
    max: number,
  ): VNode => (
    <Stepper {...{ label, min, max }} value={follower[key]} onChange={(value) => change({ [key]: value })} />
  );
  const parts: Record<Step, [title: string, more?: VNode]> = {
    competence: ['Quality', number('quality', 'Quality', -1, 3)],
    background: ['Background'],
    tags: ['Tags', <TagPicker key="tags" follower={follower} />],
    moves: [
      'Moves',
      <LinesField
        key="moves"
        id={`${id}/moves`}
        label="One to three"
        lines={3}
        maxLines={TRAIT_LIMIT}
        value={follower.moves}
        onCommit={(moves) => change({ moves })}
      />,
    ],
    loyalty: ['Loyalty'],
    instinct: ['Instinct', text('instinct', 'Instinct', LINE_LIMIT)],
    cost: ['Cost', text('cost', 'Cost', LINE_LIMIT)],
    toughness: ['Hit points', number('maxHp', 'Max HP', 1, FOE_HP_LIMIT)],
    armor: [
      'Armor and shield',
      <>
        {number('armor', 'Armor', 0, ARMOR_LIMIT)}
        <div class="rows">
          <Toggle
            label="Shield"
            detail="+1 armor"
            on={follower.shield}
            onChange={(shield) => change({ shield })}
          />
        </div>
      </>,
    ],
    damage: [
      'Damage',
      <div key="damage" class="cluster">
        {text('damage', 'Dice')}
        {text('attack', 'Weapon')}
        <TextField
          id={`${id}/range`}
          label="Range and tags"
          limit={LINE_LIMIT}
          value={follower.attackTags.join(', ')}
          onCommit={(typed) => change({ attackTags: tagsIn(typed) })}
        />
      </div>,
    ],
    gear: [
      'Load and gear',
      <div key="gear" class="cluster">
        {number('load', 'Load', 0, 99)}
        <Stepper
          label="Rations a day"
          value={records.find(Dependant, mouth)?.rationsADay ?? 0}
          max={99}
          onChange={(rationsADay) =>
            act(edit(Dependant, mouth, { rationsADay }, `${name} eats ${rationsADay} a day`))
          }
        />
      </div>,
    ],
  };
  return (
    <Sheet of={builderSheet} title={name} wide>
      <div class="panes">
        {text('name', 'Name')}
        <NoteField
          id={`${id}/description`}
          label="Notes"
          hint="Only the GM sees these."
          lines={2}
          value={follower.description}
          onCommit={(description) => change({ description })}
        />
        {(Object.keys(STEPS) as Step[]).map((step, at) => {
          const [title, more] = parts[step];
          const rows =
            step === 'tags' || step === 'moves'
              ? []
              : (tables.get(STEPS[step])?.rows ?? []).filter((row) => !row.rolls);
          const chosen = rows.filter((row) =>
            steps.some((result) => result.key === step && result.text === row.text),
          );
          return (
            <section key={step} class="stack followers-step">
              <div class="inline followers-line">
                <h3>
                  {at + 1}. {title}
                </h3>
                <Button label={`Roll ${title}`} onClick={() => act(applyBuilderStep, { id, step, tables })}>
                  Roll
                </Button>
              </div>
              {rows.length > 0 && (
                <Choice
                  hideLabel
                  label={title}
                  options={rows.map((row) => [row.min, row.text] as const)}
                  value={chosen.map((row) => row.min)}
                  onChoose={(total) => act(applyBuilderStep, { id, step, total, tables })}
                />
              )}
              {more}
            </section>
          );
        })}
      </div>
      <small class="muted">
        {cite({ book: 'wilds', page: 21 })}. The rolls for tags, moves, armor and gear are Rushlight’s own.
      </small>
    </Sheet>
  );
}
