import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { TextField } from '../../../ui';
import { Character } from '../../party/records';
import { renameCharacter } from '../rules/rename';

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
