import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { act, records } from '../../../store';
import { Button, PORTRAIT_VIEW_BOX, Sheet, type SheetHandle, sheet } from '../../../ui';
import { type Character, DRAWING_SIDE } from '../records';
import { drawStroke, type Point, portraitPath, strokePath, wipePortrait } from '../rules/portrait';

export const portraitSheet: SheetHandle = sheet('portrait');

function pointOf(event: PointerEvent): Point {
  const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
  const scale = DRAWING_SIDE / width;
  return [(event.clientX - left) * scale, (event.clientY - top) * scale];
}

export function PortraitSheet({ of: { id, name } }: { of: Character }): VNode {
  const path = portraitPath(records, id);
  const stroke = useRef<Point[]>([]);
  const [currentPath, setCurrentPath] = useState('');
  const setStroke = (points: Point[]): void => {
    stroke.current = points;
    setCurrentPath(strokePath(points));
  };
  const isDrawing = (event: PointerEvent): boolean => event.isPrimary && stroke.current.length > 0;
  return (
    <Sheet
      of={portraitSheet}
      title={`Draw ${name}`}
      dock={
        <>
          <Button disabled={!path} onClick={() => act(wipePortrait, id)}>
            Wipe
          </Button>
          <Button look="main" onClick={portraitSheet.close}>
            Done
          </Button>
        </>
      }
    >
      <svg
        class="party-canvas"
        viewBox={PORTRAIT_VIEW_BOX}
        role="img"
        aria-label="Paper to draw on"
        onPointerDown={(event) => {
          if (!event.isPrimary) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          setStroke([pointOf(event)]);
        }}
        onPointerMove={(event) => isDrawing(event) && setStroke([...stroke.current, pointOf(event)])}
        onPointerUp={(event) => {
          if (!isDrawing(event)) return;
          act(drawStroke, { id, points: stroke.current });
          setStroke([]);
        }}
        onPointerCancel={(event) => isDrawing(event) && setStroke([])}
      >
        <path d={path} />
        <path d={currentPath} />
      </svg>
      <p class="muted">
        Draw with a finger. Undo takes back a stroke, and blank paper brings back their icon.
      </p>
    </Sheet>
  );
}
