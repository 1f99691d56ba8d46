import type { VNode } from 'preact';
import { NOTE_LIMIT } from '../../../engine';
import { act } from '../../../store';
import { Button, Sheet, type SheetHandle, sheet, TextField } from '../../../ui';
import type { Note } from '../records';
import { editNote, removeNote } from '../rules/notes';

export const noteSheet: SheetHandle = sheet('note');

export function NoteSheet({ note: { id, text } }: { note: Note }): VNode {
  return (
    <Sheet
      of={noteSheet}
      title="Note"
      dock={
        <>
          <Button look="danger" onClick={() => act(removeNote, id, noteSheet.close)}>
            Remove
          </Button>
          <Button look="main" onClick={noteSheet.close}>
            Done
          </Button>
        </>
      }
    >
      <TextField
        id={`${id}/text`}
        label="Note"
        hideLabel
        required
        lines={8}
        limit={NOTE_LIMIT}
        value={text}
        onCommit={(typed) => act(editNote, { id, text: typed })}
      />
    </Sheet>
  );
}
