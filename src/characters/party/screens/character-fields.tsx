import type { VNode } from 'preact';
import { type Action, edit, grouped, LINE_LIMIT } from '../../../engine';
import { act } from '../../../store';
import { isPlayer, NoteField, Stepper, TextField } from '../../../ui';
import { Character, COIN_LIMIT } from '../records';

const TEXTS = {
  player: { label: 'Player' },
  occupation: { label: 'Occupation' },
  gender: { label: 'Gender' },
  looks: { label: 'Looks', limit: LINE_LIMIT },
  personality: { label: 'Personality', limit: LINE_LIMIT },
  bond: { label: 'Bond', limit: LINE_LIMIT, lines: 2 },
  notes: { label: 'Notes', lines: 4 },
  sharedNotes: { label: 'Shared notes', lines: 4, shared: true },
};

const NUMBERS = {
  coins: { label: 'Coins', max: COIN_LIMIT },
  xp: { label: 'XP', max: 999 },
  load: { label: 'Load', max: 99 },
  rationsADay: { label: 'Rations a day', caption: 'Rations/day', max: 99 },
  damage: { label: 'Damage die', min: 2, max: 20, step: 2 },
};

function whoSees(field: keyof typeof TEXTS): string | undefined {
  if (field === 'notes') return isPlayer.value ? 'Only you see these.' : 'Only the GM sees these.';
  if (field !== 'sharedNotes') return undefined;
  return `${isPlayer.value ? 'You and the GM' : 'The GM and the player'} see and change these.`;
}

export function CharacterText({ of, field }: { of: Character; field: keyof typeof TEXTS }): VNode {
  const { label } = TEXTS[field];
  const isNotes = field === 'notes' || field === 'sharedNotes';
  const change = (text: string): Action =>
    edit(
      Character,
      of.id,
      { [field]: text },
      `Changed ${of.name}’s ${label.toLowerCase()}${text && !isNotes ? `: ${text}` : ''}`,
    );
  const Field = isNotes ? NoteField : TextField;
  return (
    <Field
      {...TEXTS[field]}
      id={`${of.id}/${field}`}
      hint={whoSees(field)}
      value={of[field] ?? ''}
      onCommit={(text) => act(change(text))}
    />
  );
}

export function CharacterNumber({ of, field }: { of: Character; field: keyof typeof NUMBERS }): VNode {
  const { label } = NUMBERS[field];
  return (
    <Stepper
      {...NUMBERS[field]}
      value={of[field]}
      onChange={(value) =>
        act(edit(Character, of.id, { [field]: value }, `${of.name}: ${label} ${grouped(value)}`))
      }
    />
  );
}
