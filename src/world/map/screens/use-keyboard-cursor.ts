import { useEffect, useState } from 'preact/hooks';
import type { Point } from '../../../engine';
import { ARROWS, boxAround, type Camera } from '../../../ui';
import { clampToMap } from '../../places/rules/geometry';

/** In pixels, for each press. */
const STEP = 16;

/** While `on`, the arrow keys move a cursor from the middle of the view, and Enter taps where it is. */
export function useKeyboardCursor(
  camera: Camera,
  on: boolean,
  onTap: (point: Point) => void,
): [cursor: Point | undefined, onKey: (event: KeyboardEvent) => void] {
  const [cursor, setCursor] = useState<Point>();
  useEffect(() => setCursor(undefined), [on]);
  const onKey = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!on || !(arrow || event.key === 'Enter')) return;
    event.stopPropagation();
    event.preventDefault();
    const [{ x, y }, step] = [cursor ?? camera.centre, STEP / camera.scale];
    const next = clampToMap({ x: x + (arrow?.x ?? 0) * step, y: y + (arrow?.y ?? 0) * step });
    setCursor(next);
    camera.reveal(boxAround([next], { x: step * 2, y: step * 2 }));
    if (!arrow) onTap(next);
  };
  return [cursor, onKey];
}
