import { getStroke } from 'perfect-freehand';
import { clamp, type Draft, type Outcome, type Records, refuse } from '../../../engine';
import { Character, DRAWING_SIDE, POINT_LIMIT, PortraitDrawing, STROKE_LIMIT } from '../records';

export type Point = [x: number, y: number];

/** The outline of one stroke, as an SVG path to fill. */
export function strokePath(points: readonly (readonly number[])[]): string {
  const outline = getStroke(points as number[][], { size: 9, thinning: 0.3, streamline: 0.3, last: true });
  return outline.length > 0
    ? `M${outline.map((point) => point.map((at) => at.toFixed(1)).join(' ')).join('L')}Z`
    : '';
}

function drawingOf(records: Records, character: string): PortraitDrawing | undefined {
  return records.where(PortraitDrawing, 'character', character)[0];
}

// Every card asks on every render, and a record never changes.
const paths = new WeakMap<PortraitDrawing, string>();

/** A drawn portrait as one SVG path to fill, in a square of `DRAWING_SIDE`. Undefined if they have no drawing. */
export function portraitPath(records: Records, character: string): string | undefined {
  const drawing = drawingOf(records, character);
  if (!drawing) return undefined;
  if (!paths.has(drawing)) paths.set(drawing, drawing.strokes.map(strokePath).join(''));
  return paths.get(drawing);
}

/** A long stroke is thinned to fit, keeping both its ends. */
export function drawStroke(draft: Draft, { id, points }: { id: string; points: readonly Point[] }): Outcome {
  const { name } = draft.get(Character, id);
  const drawing = drawingOf(draft, id) ?? draft.add(PortraitDrawing, { character: id, strokes: [] });
  if (drawing.strokes.length >= STROKE_LIMIT) refuse(`A portrait holds at most ${STROKE_LIMIT} strokes.`);
  const every = Math.ceil(points.length / (POINT_LIMIT - 1));
  const stroke = points
    .filter((_, at) => at % every === 0 || at === points.length - 1)
    .map((point) => point.map((at) => clamp(Math.round(at), 0, DRAWING_SIDE)));
  draft.update(PortraitDrawing, drawing.id, { strokes: [...drawing.strokes, stroke] });
  return { text: `Drew a stroke of ${name}’s portrait` };
}

export function wipePortrait(draft: Draft, id: string): Outcome {
  for (const drawing of draft.where(PortraitDrawing, 'character', id))
    draft.remove(PortraitDrawing, drawing.id);
  return { text: `Wiped ${draft.get(Character, id).name}’s portrait` };
}
