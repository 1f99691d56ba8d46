import type { VNode } from 'preact';
import { edit, LINE_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { TextField } from '../../../ui';
import { Character, CharacterClass } from '../../party/records';
import { classOf } from '../rules/advance';
import './levels.css';

export default function AlignmentPanel({ id: character }: { id: string }): VNode | null {
  const chosenClass = classOf(records, character);
  if (!chosenClass) return null;
  const { id, alignment, creed } = chosenClass;
  const name = records.find(Character, character)?.name;
  return (
    <div class="levels-alignment">
      <TextField
        id={`${id}/alignment`}
        label="Alignment"
        required
        value={alignment}
        onCommit={(text) => act(edit(CharacterClass, id, { alignment: text }, `${name} is now ${text}`))}
      />
      <TextField
        id={`${id}/creed`}
        label="Earns its XP"
        lines={2}
        limit={LINE_LIMIT}
        value={creed}
        onCommit={(text) => act(edit(CharacterClass, id, { creed: text }, `${name}: alignment reworded`))}
      />
    </div>
  );
}
