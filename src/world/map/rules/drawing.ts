import { type Action, type Point, refuse } from '../../../engine';
import { PLACE_TYPES, WAY_TYPES, Way } from '../../places/records';
import { centreOf, clampToMap, translated } from '../../places/rules/geometry';
import { addPlace, addWay, movePlace, placeTitle } from '../../places/rules/places';

export const MAP_TOOLS = [...PLACE_TYPES, ...WAY_TYPES, 'move', 'redraw'] as const;
export type MapTool = (typeof MAP_TOOLS)[number];

export const isWay = (type: string): type is Way['type'] => WAY_TYPES.some((way) => way === type);

interface DrawInput {
  map: string;
  tool: MapTool;
  /** With no points, a place goes in a free spot. With one, a region or area gets an outline around it. */
  points: Point[];
  /** What is moved or redrawn. */
  id?: string;
}

/** Applies a tool to the points that were tapped or traced. */
export const drawOnMap: Action<DrawInput, { text: string; id: string }> = (
  draft,
  { map, tool, points, id = '' },
) => {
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
  const to = centreOf(points);
  if (!way) return { ...movePlace(draft, { id, to, outline: moving ? undefined : points }), id };
  const from = centreOf(way.points);
  draft.update(Way, id, {
    points: moving ? translated(way.points, { x: to.x - from.x, y: to.y - from.y }) : points.map(clampToMap),
  });
  return { text: `${moving ? 'Moved' : 'Redrew'} ${placeTitle(way)}`, id };
};
