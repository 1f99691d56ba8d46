import { act } from '../../../store/client';
import { param } from '../../../ui/navigation';
import { useDraft } from '../../../ui/use-draft';
import type { Place, Point, Way } from '../records';
import { draw, isWay, TOOLS, type Tool } from '../rules/drawing';
import { isLand, titleOf } from '../rules/places';

const held = param('tool');

/** The tool in hand, and the points tapped with it so far. */
export interface PenInHand {
  tool?: Tool;
  /** It makes a line or an outline, and not a single point. */
  traces: boolean;
  /** It can find a spot of its own. */
  roams: boolean;
  hint: string;
  sketch: Point[];
  take: (tool?: Tool) => void;
  tap: (point: Point) => void;
  takeBack: () => void;
  /** Draws the sketch, with any further points. */
  finish: (points?: Point[]) => void;
}

/** `thing` is what Move and Redraw work on. */
export function usePen(
  map: string,
  thing: Place | Way | undefined,
  onDrawn: (id: string) => void,
): PenInHand {
  const editing = held.value === 'move' || held.value === 'redraw';
  const tool = TOOLS.find((one) => one === held.value && (thing || !editing));
  const [sketch, setSketch] = useDraft<Point[]>(`world/${map}/${tool}`, []);
  const traces = !!tool && (tool === 'redraw' || isWay(tool) || isLand({ type: tool }));
  const subject = editing && thing ? titleOf(thing) : `the ${tool}`;
  const take = (next?: Tool): void => {
    setSketch(undefined);
    held.set(next);
  };
  const finish = (points: Point[] = []): void =>
    tool &&
    act(draw, { map, tool, points: [...sketch, ...points], id: thing?.id }, ({ id }) => {
      take();
      onDrawn(id);
    });
  return {
    tool,
    traces,
    roams: !!tool && !editing && !isWay(tool),
    hint: traces ? `Trace ${subject}, or tap its points. Two fingers pan.` : `Tap where ${subject} goes.`,
    sketch,
    take,
    tap: (point) => (traces ? setSketch([...sketch, point]) : finish([point])),
    takeBack: () => setSketch(sketch.slice(0, -1)),
    finish,
  };
}
