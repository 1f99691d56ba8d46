import type { VNode } from 'preact';
import { records } from '../../../store';
import { Sheet, sheet } from '../../../ui';
import { Character } from '../../party/records';
import { spellChoices } from '../rules/choices';
import { ChoiceList } from './choice-list';

const handle = sheet('spell-choices');

export default function ChoicesSheet({ id }: { id: string }): VNode | null {
  const character = records.find(Character, id);
  if (!character) return null;
  const choices = spellChoices(records, id);
  return (
    <Sheet of={handle} title={`${character.name}’s spells`} button={{ text: 'Done', onClick: handle.close }}>
      {choices.length === 0 && <p class="muted">{character.name} has no spells to choose.</p>}
      {choices.map((choice) => (
        <ChoiceList key={choice.move} id={id} choice={choice} />
      ))}
    </Sheet>
  );
}
