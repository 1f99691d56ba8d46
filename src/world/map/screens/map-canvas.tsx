import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { distanceBetween, type Point } from '../../../engine';
import { type Box, boxAround, type Camera, useCamera, Viewport } from '../../../ui';
import { MAP_SIZE, POINT_LIMIT } from '../../places/records';
import { clampToMap, MAP_CENTRE } from '../../places/rules/geometry';
import type { MapView } from '../rules/map-view';
import { MapDrawing } from './map-drawing';
import type { SteadingLink } from './steading-links';
import { curvePath, type LayerProps, RED, Stroke, svgPoint } from './strokes';
import { useKeyboardCursor } from './use-keyboard-cursor';
import './world.css';

/** In pixels: a trace keeps a point this often. */
const TRACE_SPACING = 12;
const SETTLE_MS = 90;

export const useMapCamera = (): Camera => useCamera({ x: 0, y: 0, width: MAP_SIZE, height: MAP_SIZE });

/** The box to keep in view for the selected place or way. */
export function surroundingsOf({ places, ways }: MapView, selectedId?: string): Box | undefined {
  const spot =
    places.find(({ id }) => id === selectedId) ?? ways.find(({ id }) => id === selectedId)?.points[0];
  return spot && boxAround([spot], { x: 60, y: 60 });
}

interface MapCanvasProps extends Omit<LayerProps, 'unit' | 'idPrefix'> {
  camera: Camera;
  links?: readonly SteadingLink[];
  /** A tool is active, so the arrow keys move its cursor and do not pan. */
  aiming?: boolean;
  /** Points tapped so far. */
  sketch?: Point[];
  onTap?: (point: Point, unit: number) => void;
  /** With this, one finger draws and two pan. */
  onTrace?: (points: Point[]) => void;
}

/** The map in its viewport. Panning moves the finished SVG, which is redrawn only when a zoom ends. */
export function MapCanvas({
  camera,
  sketch = [],
  aiming = false,
  onTap,
  onTrace,
  ...layer
}: MapCanvasProps): VNode {
  const [scale, setScale] = useState(0);
  const svg = useRef<SVGSVGElement>(null);
  const tracePath = useRef<SVGPathElement>(null);
  const trace = useRef<Point[]>([]);
  camera.drawing = Boolean(onTrace);

  // A rolled world arrives all at once, so the view is fitted to it again. Drawing by hand never moves the view.
  const seen = useRef({ places: 0, rolls: 0 });
  const { length } = layer.view.places;
  seen.current = { places: length, rolls: seen.current.rolls + Number(length - seen.current.places > 4) };

  useLayoutEffect(() => {
    const { places, ways, picture } = layer.view;
    const corners = picture ? [picture, { x: picture.x + picture.width, y: picture.y + picture.height }] : [];
    const all = [
      ...corners.map(clampToMap),
      ...places.flatMap((place) => place.outline ?? [place]),
      ...ways.flatMap((way) => way.points),
    ];
    const box = boxAround(all, { x: 70, y: 70 });
    const { width, height } = camera.frame.peek();
    const coverScale = Math.max(width, height) / MAP_SIZE;
    camera.zoom(
      (all.length ? Math.min(width / box.width, height / box.height, coverScale * 1.5) : coverScale) /
        camera.scale,
    );
    const middle = all.length ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : MAP_CENTRE;
    camera.pan((camera.centre.x - middle.x) * camera.scale, (camera.centre.y - middle.y) * camera.scale);
    setScale(camera.scale);
    return effect(() => {
      const timer = setTimeout(setScale, SETTLE_MS, camera.scale);
      return () => clearTimeout(timer);
    });
  }, [camera, seen.current.rolls, layer.view.picture?.picture.hash]);

  useEffect(() => {
    const box = surroundingsOf(layer.view, layer.selectedId);
    // After the pane has taken its share of the screen.
    const timer = setTimeout(() => box && camera.reveal(box), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [layer.selectedId]);

  const [cursor, onKey] = useKeyboardCursor(camera, aiming, (point) => onTap?.(point, 1 / camera.scale));
  useEffect(() => {
    if (aiming) svg.current?.closest<HTMLElement>('.map')?.focus();
  }, [aiming]);

  const pointOf = (event: MouseEvent): Point => {
    const { left, top, width } = (svg.current as SVGSVGElement).getBoundingClientRect();
    return clampToMap({
      x: ((event.clientX - left) * MAP_SIZE) / width,
      y: ((event.clientY - top) * MAP_SIZE) / width,
    });
  };
  const setTrace = (points: Point[]): void => {
    trace.current = points;
    tracePath.current?.setAttribute('d', curvePath(points));
  };
  const unit = 1 / (scale || 1);
  return (
    // biome-ignore lint/a11y: the map inside takes the focus, and its key events are handled here.
    <div
      class="world-paper"
      onKeyDownCapture={onKey}
      onClick={(event) => onTap?.(pointOf(event), 1 / camera.scale)}
      onPointerDown={(event) => setTrace(onTrace && event.isPrimary && !event.button ? [pointOf(event)] : [])}
      onPointerMove={(event) => {
        const last = trace.current.at(-1);
        if (!last || distanceBetween(last, pointOf(event)) < TRACE_SPACING * unit) return;
        const points = [...trace.current, pointOf(event)];
        setTrace(points.length > POINT_LIMIT / 2 ? points.filter((_, index) => index % 2 === 0) : points);
      }}
      onPointerUp={(event) => {
        if (trace.current.length > 1) onTrace?.([...trace.current, pointOf(event)]);
        setTrace([]);
      }}
      onPointerCancel={() => setTrace([])}
      onPointerLeave={() => setTrace([])}
    >
      <Viewport camera={camera} label="Map" centresOnTap={!onTap}>
        {scale > 0 && (
          <svg
            ref={svg}
            aria-hidden="true"
            viewBox={`0 0 ${MAP_SIZE} ${MAP_SIZE}`}
            width={MAP_SIZE * scale}
            height={MAP_SIZE * scale}
            style={{ transform: `scale(${unit})` }}
          >
            <MapDrawing {...layer} unit={unit} idPrefix="map" />
            <g fill="none" stroke-linecap="round">
              <Stroke d={curvePath(sketch)} style={[RED, 2]} unit={unit} />
              <Stroke d={sketch.map(({ x, y }) => `M${x} ${y}h.1`).join('')} style={[RED, 9]} unit={unit} />
              {cursor && (
                <path
                  d={`M${svgPoint(cursor)}m${-12 * unit} 0h${24 * unit}m${-12 * unit} ${-12 * unit}v${24 * unit}`}
                  stroke={RED}
                  stroke-width={2 * unit}
                />
              )}
              <path ref={tracePath} stroke={RED} stroke-width={3 * unit} />
            </g>
          </svg>
        )}
      </Viewport>
    </div>
  );
}
