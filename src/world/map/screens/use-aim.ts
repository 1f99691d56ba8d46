import { useEffect, useState } from 'preact/hooks';
import { boxAround, type Camera } from '../../../ui/map/camera';
import { ARROWS } from '../../../ui/map/gestures';
import type { Point } from '../records';
import { onPaper } from '../rules/geometry';

/** In pixels, for each press. */
const STEP = 16;

/** A finger for the keyboard: while `on`, the arrow keys move a point from the middle of the view, and Enter taps it. */
export function useAim(
  camera: Camera,
  on: boolean,
  onTap: (point: Point) => void,
): [aim: Point | undefined, onKey: (event: KeyboardEvent) => void] {
  const [aim, setAim] = useState<Point>();
  useEffect(() => setAim(undefined), [on]);
  const onKey = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!on || !(arrow || event.key === 'Enter')) return;
    event.stopPropagation();
    event.preventDefault();
    const [{ x, y }, reach] = [aim ?? camera.centre, STEP / camera.scale];
    const next = onPaper({ x: x + (arrow?.x ?? 0) * reach, y: y + (arrow?.y ?? 0) * reach });
    setAim(next);
    camera.reveal(boxAround([next], { x: reach * 2, y: reach * 2 }));
    if (!arrow) onTap(next);
  };
  return [aim, onKey];
}
