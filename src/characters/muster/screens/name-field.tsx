import type { VNode } from 'preact';
import type { Action } from '../../../engine/action';
import { act, records } from '../../../store/client';
import { TextField } from '../../../ui/text-field';
import { Character } from '../../party/records';
import { rename } from '../rules/bonds';

const renameCharacter: Action<{ id: string; name: string }> = (draft, { id, name }) => {
  const before = draft.get(Character, id);
  rename(draft, id, name);
  return { text: `${before.name} is now called ${name}` };
};

/** A character's name. A change also rewrites the bonds that name them. */
export default function NameField({ id }: { id: string }): VNode {
  return (
    <TextField
      id={`${id}/name`}
      label="Name"
      required
      value={records.find(Character, id)?.name ?? ''}
      onCommit={(name) => act(renameCharacter, { id, name })}
    />
  );
}
