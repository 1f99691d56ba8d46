import type { VNode } from 'preact';
import { edit } from '../../../engine';
import { act } from '../../../store';
import { NoteField, TextField } from '../../../ui';
import { Session } from '../records';

export function SessionFields({ session: { id, number, name, notes } }: { session: Session }): VNode {
  return (
    <>
      <NoteField
        id={`${id}/notes`}
        label="Prep notes"
        placeholder="Scenes, questions, names. @ links"
        lines={5}
        value={notes}
        onCommit={(notes) => act(edit(Session, id, { notes }, `Notes for session ${number}`))}
      />
      <TextField
        id={`${id}/name`}
        label="Title"
        placeholder="For you alone"
        value={name}
        onCommit={(name) => act(edit(Session, id, { name }, `Titled session ${number}`))}
      />
    </>
  );
}
