import type { VNode } from 'preact';
import type { Realm } from '../../../content/undercroft/realms/realm';
import { edit, type Fields } from '../../../engine';
import { act } from '../../../store';
import { builtInTables as tables } from '../../../tools';
import { Button, NoteField, Slot, TextField } from '../../../ui';
import { Room } from '../records';
import { rollDepthsRoom, rollRealmRoom } from '../rules/own-dungeon';
import { roomIn } from '../rules/rooms';
import { RoomContents } from './finds';
import { RoomNotes } from './room-notes';

/** Where the GM writes a room, rolls it, or both. */
export function OwnRoomFields({ realm, room }: { realm: Realm; room: Room }): VNode {
  const { id, number } = room;
  const change = (patch: Partial<Fields<Room>>, verb: string): void =>
    act(edit(Room, id, patch, `${verb} room ${number}`));
  return (
    <>
      <TextField
        id={`${id}/name`}
        label="Room name"
        hint="Players see it once they have been here."
        placeholder="Room"
        value={room.name || room.rolledName || (room.card ? roomIn(realm, room).name : '')}
        onCommit={(name) => change({ name, rolledName: undefined }, 'Named')}
      />
      <NoteField
        id={`${id}/text`}
        label="Description"
        lines={2}
        value={roomIn(realm, room).text}
        onCommit={(text) => change({ text }, 'Described')}
      />
      {room.card && (
        <p class="tarot-words">
          <RoomContents entry={roomIn(realm, room)} />
        </p>
      )}
      <div class="cluster">
        <Button icon="again" hint="Plumb the Depths" onClick={() => act(rollDepthsRoom, { id, tables })}>
          Roll an area
        </Button>
        <Button icon="gi:card-random" hint={realm.name} onClick={() => act(rollRealmRoom, id)}>
          Draw a room
        </Button>
      </div>
      <RoomNotes realm={realm} room={room} />
      <Slot name="encounters" id={id} />
    </>
  );
}
