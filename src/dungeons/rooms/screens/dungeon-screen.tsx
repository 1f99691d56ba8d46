import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { lightsOf } from '../../../characters';
import { act, records } from '../../../store';
import type { ScreenProps } from '../../../ui';
import {
  Button,
  classes,
  EmptyState,
  Icon,
  IconButton,
  param,
  Screen,
  Slot,
  useCamera,
  ZoomButtons,
} from '../../../ui';
import { Dungeon, type Room } from '../records';
import { enterRoom } from '../rules/crawl';
import { type DungeonPlan, exitsOf, planOf } from '../rules/dungeon';
import { drawMeatgrinder } from '../rules/meatgrinder';
import { withPicture } from '../rules/paper';
import { roomTitle } from '../rules/rooms';
import { DungeonMap, roomBounds } from './dungeon-map';
import { DungeonMenu, RenameSheet } from './dungeon-menu';
import { LootSheet } from './finds';
import { MeatgrinderSheet, meatgrinderSheet } from './meatgrinder-sheet';
import { NoDungeon } from './no-dungeon';
import { RoomKey } from './room-key';
import { WarningCount } from './warning-count';
import './dungeon.css';

/** A title of more letters than this gets a row of its own, under the buttons. */
const LONG_TITLE = 32;

const chosenRoom = param('room');
const tallPane = param('tall');
const choose = (room: Room): void => chosenRoom.set(room.id);

/** The pane follows the party when it moves, by any means. Meanwhile the GM may look anywhere. */
function useFollowParty(party?: string): void {
  const last = useRef(party);
  const covered = meatgrinderSheet.value;
  useEffect(() => {
    if (covered || party === last.current) return;
    last.current = party;
    if (party) chosenRoom.set(party);
  }, [party, covered]);
}

function Dock({ id }: { id: string }): VNode {
  const lights = lightsOf(records);
  const left = Math.max(0, ...lights.map((light) => light.flickers));
  const hint = lights.length === 0 ? undefined : left ? `Light lasts ${left} more` : 'In the dark';
  return (
    <>
      <Button to={`/tarot/${id}/players`}>Show players</Button>
      <Button
        look="main"
        hint={hint}
        onClick={() => act(drawMeatgrinder, { dungeon: id, reason: 'watch' }, () => meatgrinderSheet.open())}
      >
        Meatgrinder
      </Button>
    </>
  );
}

function MapAndKey({ dungeon, plan, room }: { dungeon: Dungeon; plan: DungeonPlan; room: Room }): VNode {
  const { party, picture } = dungeon;
  useFollowParty(party);
  const here = room.id === party;
  const title = roomTitle(plan.realm, room);
  // Once the party is inside, the room matters more than the map.
  const tall = tallPane.value ? tallPane.value === '1' : party !== undefined;
  const by = exitsOf(plan, room).find(({ to, passage }) => to.id === party && !passage.hidden)?.passage.id;
  const camera = useCamera(withPicture(roomBounds(plan.rooms), picture));
  return (
    <>
      <DungeonMap dungeon={dungeon} plan={plan} camera={camera} chosen={room} onChoose={choose} />
      <div class={classes('tarot-pane surface', tall && 'tall')}>
        <div class="tarot-pane-title">
          <IconButton
            class="tarot-fold"
            icon={tall ? 'down' : 'up'}
            caption={tall ? 'Map' : 'Room'}
            label={tall ? 'More map' : 'More of the room'}
            onClick={() => tallPane.set(tall ? '0' : '1')}
          />
          <h2 class={classes(title.length > LONG_TITLE && 'long')} aria-live="polite">
            {title}
          </h2>
          {here ? (
            <span class="tarot-here" role="img" aria-label="The party is here">
              <Icon name="gi:torch" />
            </span>
          ) : (
            <Button class="tarot-enter" onClick={() => act(enterRoom, { room: room.id, by })}>
              Enter
            </Button>
          )}
          <ZoomButtons camera={camera} keep={roomBounds([room])} />
        </div>
        <RoomKey here={here} key={`${room.id}/${here}`} plan={plan} room={room} onChoose={choose} />
      </div>
    </>
  );
}

export default function DungeonScreen({ params }: ScreenProps): VNode {
  const dungeon = records.find(Dungeon, params.id);
  if (!dungeon) return <NoDungeon />;
  const plan = planOf(records, dungeon);
  const room =
    plan.rooms.find(({ id }) => id === chosenRoom.value) ??
    plan.rooms.find(({ id }) => id === dungeon.party) ??
    plan.rooms[0];
  return (
    <Screen
      title={dungeon.name}
      actions={
        <>
          <Slot name="dungeon-bar" id={dungeon.id} />
          <WarningCount plan={plan} />
        </>
      }
      back="/dungeons"
      class="tarot-dungeon"
      dock={
        room ? (
          <Dock id={dungeon.id} />
        ) : (
          <Button look="main" to={`/tarot/${dungeon.id}/edit`}>
            Add rooms
          </Button>
        )
      }
      menu={<DungeonMenu dungeon={dungeon} />}
    >
      {room ? (
        <MapAndKey key={dungeon.id} dungeon={dungeon} plan={plan} room={room} />
      ) : (
        <EmptyState icon="gi:treasure-map" title="No rooms yet">
          Add them in the editor, and then lead the party in.
        </EmptyState>
      )}
      {room && meatgrinderSheet.value && (
        <MeatgrinderSheet dungeon={dungeon.id} realm={plan.realm} room={dungeon.party ?? room.id} />
      )}
      <LootSheet />
      <RenameSheet dungeon={dungeon} />
    </Screen>
  );
}
