import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Box, boxAround, type Camera } from '../../../ui/map/camera';
import { useCamera, Viewport } from '../../../ui/map/viewport';
import { MAP_SIZE, POINT_LIMIT, type Point } from '../records';
import type { Chart } from '../rules/chart';
import { apart, onPaper } from '../rules/geometry';
import { Ink } from './ink';
import { curve, type InkProps, Line, pair, RED } from './pens';
import type { Tie } from './ties';
import { useAim } from './use-aim';
import './world.css';

/** In pixels: a trace keeps a point this often. */
const STRIDE = 12;
const SETTLE_MS = 90;

export const useMapCamera = (): Camera => useCamera({ x: 0, y: 0, width: MAP_SIZE, height: MAP_SIZE });

/** What stays in view of the chosen place or way. */
export function surroundingsOf({ places, ways }: Chart, chosen?: string): Box | undefined {
  const spot = places.find(({ id }) => id === chosen) ?? ways.find(({ id }) => id === chosen)?.points[0];
  return spot && boxAround([spot], { x: 60, y: 60 });
}

interface PaperProps extends Omit<InkProps, 'unit' | 'name'> {
  camera: Camera;
  ties?: readonly Tie[];
  /** A tool is in hand, so the keys aim it and do not pan. */
  aiming?: boolean;
  /** Points tapped so far. */
  sketch?: Point[];
  onTap?: (point: Point, unit: number) => void;
  /** With this, one finger draws and two pan. */
  onTrace?: (points: Point[]) => void;
}

/** The map in its frame. Panning slides the finished drawing; it is inked again once a zoom settles. */
export function Paper({ camera, sketch = [], aiming = false, onTap, onTrace, ...ink }: PaperProps): VNode {
  const [scale, setScale] = useState(0);
  const drawing = useRef<SVGSVGElement>(null);
  const wet = useRef<SVGPathElement>(null);
  const trace = useRef<Point[]>([]);
  camera.drawing = Boolean(onTrace);

  // A rolled world arrives all at once, and is framed afresh. Drawing by hand never moves the view.
  const drawn = useRef({ places: 0, rolls: 0 });
  const { length } = ink.chart.places;
  drawn.current = { places: length, rolls: drawn.current.rolls + Number(length - drawn.current.places > 4) };

  useLayoutEffect(() => {
    const { places, ways } = ink.chart;
    const all = [
      ...places.flatMap((place) => place.outline ?? [place]),
      ...ways.flatMap((way) => way.points),
    ];
    const box = boxAround(all, { x: 70, y: 70 });
    const { width, height } = camera.frame.peek();
    const filling = Math.max(width, height) / MAP_SIZE;
    camera.zoom(
      (all.length ? Math.min(width / box.width, height / box.height, filling * 1.5) : filling) / camera.scale,
    );
    const middle = all.length
      ? { x: box.x + box.width / 2, y: box.y + box.height / 2 }
      : { x: MAP_SIZE / 2, y: MAP_SIZE / 2 };
    camera.pan((camera.centre.x - middle.x) * camera.scale, (camera.centre.y - middle.y) * camera.scale);
    setScale(camera.scale);
    return effect(() => {
      const timer = setTimeout(setScale, SETTLE_MS, camera.scale);
      return () => clearTimeout(timer);
    });
  }, [camera, drawn.current.rolls]);

  useEffect(() => {
    const box = surroundingsOf(ink.chart, ink.chosen);
    // After the pane has taken its share of the screen.
    const timer = setTimeout(() => box && camera.reveal(box), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [ink.chosen]);

  const [aim, onKey] = useAim(camera, aiming, (point) => onTap?.(point, 1 / camera.scale));
  useEffect(() => {
    if (aiming) drawing.current?.closest<HTMLElement>('.map')?.focus();
  }, [aiming]);

  const pointOf = (event: MouseEvent): Point => {
    const { left, top, width } = (drawing.current as SVGSVGElement).getBoundingClientRect();
    return onPaper({
      x: ((event.clientX - left) * MAP_SIZE) / width,
      y: ((event.clientY - top) * MAP_SIZE) / width,
    });
  };
  const hold = (points: Point[]): void => {
    trace.current = points;
    wet.current?.setAttribute('d', curve(points));
  };
  const unit = 1 / (scale || 1);
  return (
    // biome-ignore lint/a11y: the map inside takes the focus, and its keys are heard here.
    <div
      class="world-paper"
      onKeyDownCapture={onKey}
      onClick={(event) => onTap?.(pointOf(event), 1 / camera.scale)}
      onPointerDown={(event) => hold(onTrace && event.isPrimary && !event.button ? [pointOf(event)] : [])}
      onPointerMove={(event) => {
        const last = trace.current.at(-1);
        if (!last || apart(last, pointOf(event)) < STRIDE * unit) return;
        const points = [...trace.current, pointOf(event)];
        hold(points.length > POINT_LIMIT / 2 ? points.filter((_, index) => index % 2 === 0) : points);
      }}
      onPointerUp={(event) => {
        if (trace.current.length > 1) onTrace?.([...trace.current, pointOf(event)]);
        hold([]);
      }}
      onPointerCancel={() => hold([])}
      onPointerLeave={() => hold([])}
    >
      <Viewport camera={camera} label="Map" roams={!onTap}>
        {scale > 0 && (
          <svg
            ref={drawing}
            aria-hidden="true"
            viewBox={`0 0 ${MAP_SIZE} ${MAP_SIZE}`}
            width={MAP_SIZE * scale}
            height={MAP_SIZE * scale}
            style={{ transform: `scale(${unit})` }}
          >
            <Ink {...ink} unit={unit} name="map" />
            <g fill="none" stroke-linecap="round">
              <Line d={curve(sketch)} pen={[RED, 2]} unit={unit} />
              <Line d={sketch.map(({ x, y }) => `M${x} ${y}h.1`).join('')} pen={[RED, 9]} unit={unit} />
              {aim && (
                <path
                  d={`M${pair(aim)}m${-12 * unit} 0h${24 * unit}m${-12 * unit} ${-12 * unit}v${24 * unit}`}
                  stroke={RED}
                  stroke-width={2 * unit}
                />
              )}
              <path ref={wet} stroke={RED} stroke-width={3 * unit} />
            </g>
          </svg>
        )}
      </Viewport>
    </div>
  );
}
