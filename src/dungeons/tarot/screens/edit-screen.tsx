import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { act, records } from '../../../store';
import { Button, Choice, param, Row, Screen, type ScreenProps } from '../../../ui';
import { Dungeon, type Room } from '../records';
import { exitsOf, planOf } from '../rules/dungeon';
import { addPassage, addRoom, moveRoom, removeRoom, reverseRoom, swapRooms } from '../rules/edit';
import { exitText, numeralOf } from '../rules/passages';
import { roomTitle } from '../rules/rooms';
import { CARD, type Point } from '../rules/spread';
import { overlapWarnings, warningsOf } from '../rules/warnings';
import { EditMap } from './edit-map';
import { NoDungeon } from './no-dungeon';
import { PassageSheet, passageSheet } from './passage-sheet';
import './edit.css';

const chosen = param('room');
const HINTS = {
  Move: 'Drag a card, or tap where this one goes.',
  Swap: 'Tap the card to trade places with.',
  Join: 'Tap the card that the passage leads to.',
  Add: 'Tap empty paper to draw a card there.',
};
type Tool = keyof typeof HINTS;
const TOOLS = (Object.keys(HINTS) as Tool[]).map((tool) => [tool, tool] as const);

export default function EditScreen({ params }: ScreenProps): VNode {
  const [tool, setTool] = useState<Tool>();
  const dungeon = records.find(Dungeon, params.id);
  const plan = dungeon && planOf(records, dungeon);
  const room = plan?.rooms.find(({ id }) => id === chosen.value) ?? plan?.rooms[0];
  if (!plan || !room) return <NoDungeon />;
  const onRoom = (other: Room): void => {
    if (other.id === room.id) return;
    if (tool === 'Swap' || tool === 'Join')
      act<[string, string], { text: string }>(
        tool === 'Swap' ? swapRooms : addPassage,
        [room.id, other.id],
        () => setTool(undefined),
      );
    else chosen.set(other.id);
  };
  const onEmptySpace = (spot: Point): void => {
    if (tool === 'Move') act(moveRoom, { id: room.id, ...spot });
    if (tool === 'Add') act(addRoom, { dungeon: room.dungeon, ...spot }, (added) => chosen.set(added.room));
  };
  return (
    <Screen
      title="Edit the map"
      back={`/tarot/${room.dungeon}`}
      class="tarot-edit"
      dock={
        <Button look="main" to={`/tarot/${room.dungeon}`}>
          Done
        </Button>
      }
    >
      <EditMap
        plan={plan}
        room={room}
        moving={tool === 'Move'}
        wideMargin={tool === 'Move' || tool === 'Add'}
        onRoom={onRoom}
        onEmptySpace={onEmptySpace}
      />
      <div class="tarot-edit-pane">
        <Choice
          label="Tool"
          hideLabel
          options={TOOLS}
          value={tool}
          onChoose={(next) => setTool(next === tool ? undefined : next)}
        />
        <p aria-live="polite">
          <b>{roomTitle(plan.realm, room)}.</b> {tool ? HINTS[tool] : 'Tap a card to choose it.'}
        </p>
        <div class="cluster">
          <Button look="danger" onClick={() => act(removeRoom, room.id)}>
            Remove
          </Button>
          <Button onClick={() => act(reverseRoom, room.id)}>Reverse</Button>
        </div>
        {tool === 'Add' && (
          <Button
            onClick={() =>
              onEmptySpace({ x: room.x, y: Math.max(...plan.rooms.map(({ y }) => y)) + CARD.height * 1.5 })
            }
          >
            Add one at the foot
          </Button>
        )}
        <div class="rows">
          {exitsOf(plan, room).map((way) => (
            <Row
              key={way.to.id}
              icon={way.pairing.icon}
              title={`To ${numeralOf(way.to)}`}
              detail={exitText(way)}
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
      </div>
      <PassageSheet plan={plan} />
    </Screen>
  );
}
