import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { majorCard } from '../../../engine';
import { records } from '../../../store';
import { type Box, boxAround, type Camera, CardFace, classes, Viewport } from '../../../ui';
import type { Dungeon, Room } from '../records';
import { gmChart } from '../rules/chart';
import type { DungeonPlan } from '../rules/dungeon';
import { CARD, footprintOf } from '../rules/footprint';
import { numeralOf } from '../rules/passages';
import { roomTitle } from '../rules/rooms';
import { Corridors } from './corridors';
import { InkMap } from './ink/ink-map';
import { PinMap } from './ink/pin-map';
import { Marks } from './ink/symbols';
import './dungeon-map.css';
import './ink/ink.css';

/** The delay of the last card's animation, in milliseconds. */
const DEAL_TIME = 600;

/** The dungeon whose cards are animated when its map next opens. It is cleared then, so the animation plays once. */
export const justDealt: { dungeon?: string } = {};

/** The box around these rooms, with a margin. */
export function roomBounds(rooms: readonly Room[]): Box {
  return boxAround(rooms, { x: CARD.width / 2 + 9, y: CARD.height / 2 + 9 });
}

interface DungeonMapProps {
  dungeon: Dungeon;
  plan: DungeonPlan;
  camera: Camera;
  chosen?: Room;
  onChoose: (room: Room) => void;
}

export function DungeonMap({ dungeon, plan, camera, chosen, onChoose }: DungeonMapProps): VNode {
  const [dealing] = useState(justDealt.dungeon === dungeon.id);
  useEffect(() => {
    justDealt.dungeon = undefined;
  }, []);
  const chart = gmChart(records, dungeon, plan);
  const { inked, picture } = dungeon;
  const lit = chosen && numeralOf(chosen);
  const { bounds } = camera;
  const deck = { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height + CARD.height };
  useEffect(() => chosen && camera.reveal(roomBounds([chosen])), [camera, chosen]);
  return (
    <Viewport camera={camera} label="Map">
      <div class={classes(dealing && 'tarot-dealing')}>
        {!inked && chosen && <Corridors ways={plan.ways} chosen={chosen} />}
        {plan.rooms.map((room, index) => (
          <button
            key={room.id}
            type="button"
            class="tarot-room"
            aria-label={`${roomTitle(plan.realm, room)}${room.reversed ? ', reversed' : ''}`}
            aria-pressed={room.id === chosen?.id}
            style={{
              left: `${room.x - footprintOf(room).width / 2}px`,
              top: `${room.y - footprintOf(room).height / 2}px`,
              width: `${footprintOf(room).width}px`,
              height: `${footprintOf(room).height}px`,
              '--deck': `${deck.x - room.x}px, ${deck.y - room.y}px`,
              '--turn': `${(index * DEAL_TIME) / plan.rooms.length}ms`,
            }}
            onClick={() => onChoose(room)}
            // Only for the keyboard: under a finger, the card must not move before the tap ends.
            onFocus={(event) =>
              event.currentTarget.matches(':focus-visible') && camera.reveal(roomBounds([room]))
            }
          >
            {!inked && room.card && (
              <CardFace
                card={{ ...majorCard(room.card), numeral: numeralOf(room) }}
                reversed={room.reversed}
              />
            )}
          </button>
        ))}
        <svg class="tarot-drawing" aria-hidden="true">
          {picture ? (
            <PinMap chart={chart} picture={picture} lit={lit} />
          ) : inked ? (
            <InkMap chart={chart} lit={lit} />
          ) : (
            <Marks chambers={chart.chambers} />
          )}
        </svg>
      </div>
    </Viewport>
  );
}
