import type { Picture, Point, Records } from '../../../engine';
import { distanceBetween } from '../../../engine';
import { type Dungeon, Room } from '../records';

/** In map units. */
const BLANK_SIDE = 480;
const PICTURE_SIDE = 640;
const GRID_STEP = 120;
/** How far round a room the players see the picture, at most. */
export const WIDEST_VIEW = 80;

export type Paper = Point & { width: number; height: number };

/** A picture's place on the map. Its longer side is always the same, whatever its pixels. */
export function pictureBox({ width, height }: Picture): Paper {
  const scale = PICTURE_SIDE / Math.max(width, height);
  return { x: 0, y: 0, width: width * scale, height: height * scale };
}

/** What an own dungeon is drawn on. Rooms may also lie beyond it. */
export function paperOf({ picture }: Dungeon): Paper {
  return picture ? pictureBox(picture) : { x: 0, y: 0, width: BLANK_SIDE, height: BLANK_SIDE };
}

/** The first clear spot on a grid, winding down the paper so that each is beside the last. */
export function freeSpot({ width }: Paper, rooms: readonly Point[]): Point {
  const columns = Math.max(1, Math.floor(width / GRID_STEP));
  for (let index = 0; ; index++) {
    const row = Math.floor(index / columns);
    const column = row % 2 ? columns - 1 - (index % columns) : index % columns;
    const spot = { x: (column + 0.5) * GRID_STEP, y: (row + 0.5) * GRID_STEP };
    if (rooms.every((room) => distanceBetween(room, spot) > GRID_STEP * 0.75)) return spot;
  }
}

/** The least box that holds both. */
export function boxOfBoth(a: Paper, b: Paper): Paper {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, foot] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: foot - y };
}

/** The box round what is drawn, widened to hold the picture if there is one. */
export function withPicture(box: Paper, picture?: Picture): Paper {
  return picture ? boxOfBoth(box, pictureBox(picture)) : box;
}

export type Circle = Point & { radius: number };

/** The parts of a picture that players may see: round each seen room, and less than halfway to any other. */
export function exploredCircles(records: Records, { id, party }: Dungeon): Circle[] {
  const rooms = records.where(Room, 'dungeon', id);
  const seen = rooms.filter((room) => room.seen || room.id === party);
  const unseen = rooms.filter((room) => !seen.includes(room));
  return seen.map(({ x, y }) => ({
    x,
    y,
    radius: Math.min(WIDEST_VIEW, ...unseen.map((room) => distanceBetween(room, { x, y }) * 0.45)),
  }));
}
