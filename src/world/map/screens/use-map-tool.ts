import type { Point } from '../../../engine';
import { act } from '../../../store';
import { param, useDraft } from '../../../ui';
import type { Place, Way } from '../../places/records';
import { isLand, placeTitle } from '../../places/rules/places';
import { drawOnMap, isWay, MAP_TOOLS, type MapTool } from '../rules/drawing';

const toolParam = param('tool');

/** The active tool, and the points tapped with it so far. */
export interface MapToolState {
  tool?: MapTool;
  /** It makes a line or an outline, and not a single point. */
  traces: boolean;
  /** It can find a spot of its own. */
  canAutoPlace: boolean;
  hint: string;
  sketch: Point[];
  select: (tool?: MapTool) => void;
  tap: (point: Point) => void;
  removeLastPoint: () => void;
  /** Draws the sketch, with any further points. */
  finish: (points?: Point[]) => void;
}

/** `selected` is what Move and Redraw work on. */
export function useMapTool(
  map: string,
  selected: Place | Way | undefined,
  onDrawn: (id: string) => void,
): MapToolState {
  const editing = toolParam.value === 'move' || toolParam.value === 'redraw';
  const tool = MAP_TOOLS.find((one) => one === toolParam.value && (selected || !editing));
  const [sketch, setSketch] = useDraft<Point[]>(`world/${map}/${tool}`, []);
  const traces = !!tool && (tool === 'redraw' || isWay(tool) || isLand({ type: tool }));
  const subject = editing && selected ? placeTitle(selected) : `the ${tool}`;
  const select = (next?: MapTool): void => {
    setSketch(undefined);
    toolParam.set(next);
  };
  const finish = (points: Point[] = []): void =>
    tool &&
    act(drawOnMap, { map, tool, points: [...sketch, ...points], id: selected?.id }, ({ id }) => {
      select();
      onDrawn(id);
    });
  return {
    tool,
    traces,
    canAutoPlace: !!tool && !editing && !isWay(tool),
    hint: traces ? `Trace ${subject}, or tap its points. Two fingers pan.` : `Tap where ${subject} goes.`,
    sketch,
    select,
    tap: (point) => (traces ? setSketch([...sketch, point]) : finish([point])),
    removeLastPoint: () => setSketch(sketch.slice(0, -1)),
    finish,
  };
}
