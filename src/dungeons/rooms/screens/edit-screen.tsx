import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Point } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Choice, classes, IconButton, param, Row, Screen, type ScreenProps } from '../../../ui';
import { Dungeon, type Room } from '../records';
import { type DungeonPlan, exitsOf, planOf } from '../rules/dungeon';
import { addPassage, addRoom, moveRoom, removeRoom, reverseRoom, swapRooms } from '../rules/edit';
import { CARD } from '../rules/footprint';
import { addOwnRoom } from '../rules/own-dungeon';
import { freeSpot, paperOf } from '../rules/paper';
import { exitText, numeralOf } from '../rules/passages';
import { roomTitle } from '../rules/rooms';
import { overlapWarnings, warningsOf } from '../rules/warnings';
import { EditMap } from './edit-map';
import { NoDungeon } from './no-dungeon';
import { OwnRoomFields } from './own-room-fields';
import { PassageSheet, passageSheet } from './passage-sheet';
import { PictureSheet, pictureSheet } from './picture-sheet';
import './edit.css';

const chosen = param('room');

type Tool = 'Move' | 'Swap' | 'Join' | 'Add';
type Hints = Partial<Record<Tool, string>>;
const DEALT_HINTS: Hints = {
  Move: 'Drag a card, or tap where this one goes.',
  Swap: 'Tap the card to trade places with.',
  Join: 'Tap the card that the passage leads to.',
  Add: 'Tap empty paper to draw a card there.',
};
const OWN_HINTS: Hints = {
  Add: 'Tap the map to add a room there.',
  Move: 'Drag a room, or tap where this one goes.',
  Join: 'Tap the room that the passage leads to.',
};

function ExitsAndWarnings({ plan, room }: { plan: DungeonPlan; room: Room }): VNode {
  return (
    <div class="rows">
      {exitsOf(plan, room).map((way) => (
        <Row
          key={way.to.id}
          icon={way.pairing.icon}
          title={`To ${numeralOf(way.to)}`}
          detail={`${exitText(way)}${way.passage.hidden ? ', hidden' : ''}`}
          onClick={() => passageSheet.open(way.passage.id)}
        />
      ))}
      {[...overlapWarnings(plan), ...warningsOf(plan)].map((warning) => (
        <Row
          key={warning.text}
          icon={warning.obstacle ? 'gi:locked-door' : 'gi:hazard-sign'}
          detail={warning.obstacle && 'An obstacle for the party to get past'}
          title={warning.text}
          onClick={() => chosen.set(warning.room.id)}
        />
      ))}
    </div>
  );
}

function Editor({ dungeon }: { dungeon: Dungeon }): VNode {
  const { id, own } = dungeon;
  const usualTool = own ? 'Add' : undefined;
  const [tool, setTool] = useState<Tool | undefined>(usualTool);
  const hints = own ? OWN_HINTS : DEALT_HINTS;
  const plan = planOf(records, dungeon);
  const room = plan.rooms.find((each) => each.id === chosen.value) ?? plan.rooms[0];
  const addAt = (spot: Point): void =>
    act(own ? addOwnRoom : addRoom, { dungeon: id, ...spot }, (added) => chosen.set(added.room));
  const onRoom = (other: Room): void => {
    if (!room || other.id === room.id) return;
    if (tool === 'Swap' || tool === 'Join')
      act<[string, string], { text: string }>(
        tool === 'Swap' ? swapRooms : addPassage,
        [room.id, other.id],
        () => setTool(usualTool),
      );
    else chosen.set(other.id);
  };
  const onEmptySpace = (spot: Point): void => {
    if (tool === 'Move' && room) act(moveRoom, { id: room.id, ...spot });
    if (tool === 'Add') addAt(spot);
  };
  return (
    <Screen
      title={own ? dungeon.name : 'Edit the map'}
      back={`/tarot/${id}`}
      class={classes('tarot-edit', own && 'own')}
      actions={
        own && (
          <IconButton
            icon="gi:wood-frame"
            caption="Picture"
            label="The map’s picture"
            onClick={() => pictureSheet.open()}
          />
        )
      }
      dock={
        <>
          {own && <Button onClick={() => addAt(freeSpot(paperOf(dungeon), plan.rooms))}>Add a room</Button>}
          <Button look="main" to={`/tarot/${id}`}>
            Done
          </Button>
        </>
      }
    >
      <EditMap
        dungeon={dungeon}
        plan={plan}
        room={room}
        moving={tool === 'Move'}
        wideMargin={tool === 'Move' || tool === 'Add'}
        onRoom={onRoom}
        onEmptySpace={onEmptySpace}
      />
      {/* Keyed, so that each own room opens at its name. */}
      <div key={own && room?.id} class="tarot-edit-pane">
        <Choice
          label="Tool"
          hideLabel
          options={(Object.keys(hints) as Tool[]).map((each) => [each, each] as const)}
          value={tool}
          onChoose={(next) => setTool(next === tool ? undefined : next)}
        />
        <p aria-live="polite">
          <b>{room ? roomTitle(plan.realm, room) : 'No rooms yet'}.</b>{' '}
          {tool ? hints[tool] : `Tap a ${own ? 'room' : 'card'} to choose it.`}
        </p>
        {room && own && (
          <>
            <OwnRoomFields realm={plan.realm} room={room} />
            <ExitsAndWarnings plan={plan} room={room} />
            <Button look="danger" onClick={() => act(removeRoom, room.id)}>
              Remove this room
            </Button>
          </>
        )}
        {room && !own && (
          <>
            <div class="cluster">
              <Button look="danger" onClick={() => act(removeRoom, room.id)}>
                Remove
              </Button>
              <Button onClick={() => act(reverseRoom, room.id)}>Reverse</Button>
            </div>
            {tool === 'Add' && (
              <Button
                onClick={() =>
                  addAt({ x: room.x, y: Math.max(...plan.rooms.map(({ y }) => y)) + CARD.height * 1.5 })
                }
              >
                Add one at the foot
              </Button>
            )}
            <ExitsAndWarnings plan={plan} room={room} />
          </>
        )}
      </div>
      <PassageSheet plan={plan} />
      {pictureSheet.value && <PictureSheet dungeon={dungeon} />}
    </Screen>
  );
}

export default function EditScreen({ params }: ScreenProps): VNode {
  const dungeon = records.find(Dungeon, params.id);
  return dungeon ? <Editor key={dungeon.id} dungeon={dungeon} /> : <NoDungeon />;
}
