import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { distanceBetween, type Point } from '../../../engine';
import { act } from '../../../store';
import { ARROWS, boxAround, useCamera } from '../../../ui';
import type { Dungeon, Room } from '../records';
import type { DungeonPlan } from '../rules/dungeon';
import { moveRoom } from '../rules/edit';
import { footprintOf } from '../rules/footprint';
import { boxOfBoth, freeSpot, paperOf } from '../rules/paper';
import { DungeonMap } from './dungeon-map';

/** How far an arrow key moves a card. */
const NUDGE = 12;

interface EditMapProps {
  dungeon: Dungeon;
  plan: DungeonPlan;
  room?: Room;
  /** Only now do drags and arrow keys move a card. */
  moving: boolean;
  /** Shows empty space around the cards. */
  wideMargin: boolean;
  onRoom: (room: Room) => void;
  onEmptySpace: (spot: Point) => void;
}

export function EditMap({
  dungeon,
  plan,
  room,
  moving,
  wideMargin,
  onRoom,
  onEmptySpace,
}: EditMapProps): VNode {
  const around = boxAround(
    room ? plan.rooms : [freeSpot(paperOf(dungeon), [])],
    wideMargin && !dungeon.own ? { x: 110, y: 125 } : { x: 37, y: 45 },
  );
  // An own dungeon's paper keeps the view still while rooms are added.
  const camera = useCamera(dungeon.own ? boxOfBoth(around, paperOf(dungeon)) : around);
  const [held, hold] = useState<{ card: Room; start: Point; at: Point }>();
  const spotOf = (event: MouseEvent): Point => {
    const { left, top, width, height } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const { centre, scale } = camera;
    return {
      x: Math.round(centre.x + (event.clientX - left - width / 2) / scale),
      y: Math.round(centre.y + (event.clientY - top - height / 2) / scale),
    };
  };
  const cardAt = (spot: Point): Room | undefined =>
    plan.rooms.find(
      (each) =>
        Math.abs(each.x - spot.x) <= footprintOf(each).width / 2 &&
        Math.abs(each.y - spot.y) <= footprintOf(each).height / 2,
    );
  const shown = (each: Room): Room => (each.id === held?.card.id ? { ...each, ...held.at } : each);
  const press = (event: PointerEvent): void => {
    const start = spotOf(event);
    const card = moving && event.isPrimary && cardAt(start);
    if (!card) return;
    event.stopPropagation();
    (event.target as Element).setPointerCapture(event.pointerId);
    hold({ card, start, at: { x: card.x, y: card.y } });
  };
  const drag = (event: PointerEvent): void => {
    if (!held || !event.isPrimary) return;
    const [{ card, start }, { x, y }] = [held, spotOf(event)];
    hold({ card, start, at: { x: card.x + x - start.x, y: card.y + y - start.y } });
  };
  const drop = (): void => {
    if (!held) return;
    onRoom(held.card);
    if (distanceBetween(held.at, held.card) > 8) act(moveRoom, { id: held.card.id, ...held.at });
    hold(undefined);
  };
  const nudge = (event: KeyboardEvent): void => {
    const step = moving && ARROWS[event.key];
    if (!step || !room) return;
    event.stopPropagation();
    event.preventDefault();
    act(moveRoom, { id: room.id, x: room.x + step.x * NUDGE, y: room.y + step.y * NUDGE });
  };
  const tap = (event: MouseEvent): void => {
    if (!(event.target as Element).closest('button') && !cardAt(spotOf(event))) onEmptySpace(spotOf(event));
  };
  const handlers = {
    onPointerDownCapture: press,
    onPointerMove: drag,
    onPointerUp: drop,
    onPointerCancel: () => hold(undefined),
    onKeyDownCapture: nudge,
    onClick: tap,
  };
  const ways = plan.ways.map((way) => ({
    ...way,
    from: shown(way.from),
    to: shown(way.to),
    blockedAt: way.blockedAt && shown(way.blockedAt),
  }));
  return (
    <div class="tarot-edit-map" {...handlers}>
      <DungeonMap
        dungeon={dungeon}
        plan={{ ...plan, rooms: plan.rooms.map(shown), ways }}
        camera={camera}
        chosen={room}
        onChoose={onRoom}
      />
    </div>
  );
}
