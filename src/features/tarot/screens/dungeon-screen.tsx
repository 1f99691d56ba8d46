import type { VNode } from 'preact';
import { records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { Empty } from '../../../ui/empty';
import type { ScreenProps } from '../../../ui/feature';
import { useCamera, ZoomButtons } from '../../../ui/map/viewport';
import { param } from '../../../ui/navigation';
import { Screen } from '../../../ui/screen';
import { Dungeon, type Room } from '../records';
import { type Plan, planOf } from '../rules/dungeon';
import { roomTitle } from '../rules/rooms';
import { DungeonMap, paperFor } from './dungeon-map';
import { DungeonMenu, RenameSheet } from './dungeon-menu';
import { RoomKey } from './room-key';
import { WarningCount } from './warning-count';
import './dungeon.css';

const chosenRoom = param('room');
const choose = (room: Room): void => chosenRoom.set(room.id);

function MapAndKey({ plan, room }: { plan: Plan; room: Room }): VNode {
  const camera = useCamera(paperFor(plan.rooms));
  return (
    <>
      <DungeonMap plan={plan} camera={camera} chosen={room} onChoose={choose} />
      <div class="tarot-pane">
        <div class="tarot-pane-title">
          <h2 aria-live="polite">{roomTitle(plan.realm, room)}</h2>
          <ZoomButtons camera={camera} />
        </div>
        <RoomKey key={room.id} plan={plan} room={room} onChoose={choose} />
      </div>
    </>
  );
}

function NoDungeon(): VNode {
  return (
    <Screen
      title="No such dungeon"
      back="/dungeons"
      dock={
        <Button look="main" to="/deal">
          Deal a dungeon
        </Button>
      }
    >
      <Empty icon="gi:dungeon-gate" title="The cards are back in the deck">
        This dungeon was undone or deleted, or belongs to another campaign.
      </Empty>
    </Screen>
  );
}

export default function DungeonScreen({ params }: ScreenProps): VNode {
  const dungeon = records.find(Dungeon, params.id);
  if (!dungeon) return <NoDungeon />;
  const plan = planOf(records, dungeon);
  const room = plan.rooms.find(({ id }) => id === chosenRoom.value) ?? plan.rooms[0];
  return (
    <Screen
      title={dungeon.name}
      actions={<WarningCount plan={plan} />}
      back="/dungeons"
      class="tarot-dungeon"
      menu={<DungeonMenu id={dungeon.id} />}
    >
      {room && <MapAndKey key={dungeon.id} plan={plan} room={room} />}
      <RenameSheet dungeon={dungeon} />
    </Screen>
  );
}
