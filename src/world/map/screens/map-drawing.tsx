import type { VNode } from 'preact';
import { PictureLayer } from '../../../ui';
import { MAP_SIZE, type WayType } from '../../places/records';
import { Lands } from './lands';
import { Markers } from './markers';
import { type SteadingLink, SteadingLinks } from './steading-links';
import { BLUE, curvePath, HIGHLIGHT, INK, type LayerProps, PAPER, Stroke, type StrokeStyle } from './strokes';

/** Each way is one or two strokes. */
const WAY_STYLES: Record<WayType, StrokeStyle[]> = {
  river: [
    [BLUE, 5],
    ['#b4c8c6', 2.5],
  ],
  road: [
    [INK, 4],
    [PAPER, 2],
  ],
  path: [[INK, 1.6, [4, 5]]],
  wall: [
    [INK, 2],
    [INK, 5, [0.1, 8]],
  ],
};

/** Draws all the layers of a map. It is styled by attributes alone, so that an exported file looks the same. */
export function MapDrawing({
  links = [],
  ...layer
}: LayerProps & { links?: readonly SteadingLink[] }): VNode {
  const { view, unit, idPrefix, selectedId } = layer;
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      {view.picture && (
        // An inner SVG cuts off what lies beyond the map.
        <svg width={MAP_SIZE} height={MAP_SIZE} aria-hidden="true">
          <PictureLayer {...view.picture} />
        </svg>
      )}
      <Lands {...layer} />
      <pattern id={`${idPrefix}hex`} width={90} height={52} patternUnits="userSpaceOnUse">
        <path d="M0 26L15 0h30l15 26-15 26H15zM60 26h30" stroke={INK} stroke-width={unit} opacity={0.3} />
      </pattern>
      <rect
        width={MAP_SIZE}
        height={MAP_SIZE}
        fill={view.hexes ? `url(#${idPrefix}hex)` : 'none'}
        stroke={INK}
        stroke-width={unit}
        stroke-opacity={0.35}
      />
      {Object.entries(WAY_STYLES).flatMap(([wayType, styles]) =>
        view.ways
          .filter(({ type }) => type === wayType)
          .map(({ id, points, hidden }) => (
            <g key={id} opacity={hidden ? 0.45 : undefined}>
              {id === selectedId && <Stroke d={curvePath(points)} style={[HIGHLIGHT, 10]} unit={unit} />}
              {styles.map((style) => (
                <Stroke key={style[1]} d={curvePath(points)} style={style} unit={unit} />
              ))}
            </g>
          )),
      )}
      <SteadingLinks links={links} unit={unit} />
      <Markers {...layer} />
    </g>
  );
}
