import type { Action } from '../../../engine/action';
import { refuse } from '../../../engine/refusal';
import { PLACE_TYPES, Place, type Point, WAY_TYPES, Way } from '../records';
import { middleOf, onPaper, shifted } from './geometry';
import { addPlace, addWay, movePlace, removePlace, titleOf } from './places';

export const TOOLS = [...PLACE_TYPES, ...WAY_TYPES, 'move', 'redraw'] as const;
export type Tool = (typeof TOOLS)[number];

export const isWay = (type: string): type is Way['type'] => WAY_TYPES.some((way) => way === type);

interface Stroke {
  map: string;
  tool: Tool;
  /** None puts a place in a free spot. One gives a region or area an outline around it. */
  points: Point[];
  /** What is moved or redrawn. */
  id?: string;
}

/** What a tool does with the points that a finger gave it. */
export const draw: Action<Stroke, { text: string; id: string }> = (draft, { map, tool, points, id = '' }) => {
  if (isWay(tool)) {
    const { text, way } = addWay(draft, { map, type: tool, points });
    return { text, id: way.id };
  }
  if (tool !== 'move' && tool !== 'redraw') {
    const shape = points.length > 1 ? { outline: points } : points[0];
    const { text, place } = addPlace(draft, { map, type: tool, ...shape });
    return { text, id: place.id };
  }
  const way = draft.find(Way, id);
  const moving = tool === 'move';
  if (points.length < (moving ? 1 : way ? 2 : 3)) refuse('That needs more points.');
  const to = middleOf(points);
  if (!way) return { ...movePlace(draft, { id, to, outline: moving ? undefined : points }), id };
  const from = middleOf(way.points);
  draft.update(Way, id, {
    points: moving ? shifted(way.points, { x: to.x - from.x, y: to.y - from.y }) : points.map(onPaper),
  });
  return { text: `${moving ? 'Moved' : 'Redrew'} ${titleOf(way)}`, id };
};

export const erase: Action<string> = (draft, id) => {
  if (draft.find(Place, id)) return removePlace(draft, id);
  const text = `Removed ${titleOf(draft.get(Way, id))}`;
  draft.remove(Way, id);
  return { text };
};
