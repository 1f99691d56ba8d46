import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { Button, isPlayer, NoteField, NoteText, Sheet, type SheetHandle, sheet, Toggle } from '../../../ui';
import type { AnyNote } from '../records';
import { editNote, isOwnNote, removeNote, shareNote, unshareNote } from '../rules/notes';

export const noteSheet: SheetHandle = sheet('note');

export function NoteSheet({ note }: { note: AnyNote }): VNode {
  const { id, text } = note;
  const own = isOwnNote(records, note);
  if (!own && isPlayer.value)
    return (
      <Sheet of={noteSheet} title="Shared note">
        <div class="card">
          <NoteText text={text} shared />
        </div>
      </Sheet>
    );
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
      <NoteField
        id={`${id}/text`}
        label="Note"
        hideLabel
        required
        lines={8}
        shared={'player' in note}
        value={text}
        onCommit={(typed) => act(editNote, { id, text: typed })}
      />
      {own && (
        <div class="rows">
          <Toggle
            label="Share with the table"
            detail="Everyone reads it after their next parcel"
            on={'player' in note}
            onChange={(on) => act(on ? shareNote : unshareNote, id, noteSheet.close)}
          />
        </div>
      )}
    </Sheet>
  );
}
