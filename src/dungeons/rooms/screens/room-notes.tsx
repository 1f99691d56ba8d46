import type { VNode } from 'preact';
import type { Realm } from '../../../content/undercroft/realms/realm';
import { edit } from '../../../engine';
import { act } from '../../../store';
import { NoteField } from '../../../ui';
import { Room } from '../records';
import { roomTitle } from '../rules/rooms';

export function RoomNotes({ realm, room }: { realm: Realm; room: Room }): VNode {
  return (
    <NoteField
      id={`${room.id}/notes`}
      label="Notes"
      hideLabel
      placeholder="Notes"
      lines={2}
      value={room.notes ?? ''}
      onCommit={(notes) => act(edit(Room, room.id, { notes }, `Noted on ${roomTitle(realm, room)}`))}
    />
  );
}
