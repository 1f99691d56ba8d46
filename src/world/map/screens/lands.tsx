import type { VNode } from 'preact';
import { TERRAINS, type Terrain } from '../../places/records';
import { areaOf } from '../../places/rules/geometry';
import { terrainOf } from '../rules/terrain';
import { curvePath, HIGHLIGHT, INK, type LayerProps, Stroke } from './strokes';

const TERRAIN_STYLES: Record<Terrain, [fill: string, symbol: string]> = {
  plains: ['#ddd39c', 'M5 14l-1-3M8 14v-4M11 14l1-3'],
  forest: ['#bcc495', 'M8 17v-3M3 14l3-5H5l3-6 3 6h-1l3 5z'],
  hills: ['#dcc596', 'M1 14q6-11 13 0M10 11l-1 2'],
  mountains: ['#cdbfa8', 'M1 16L8 3l8 13M8 3l1 6-2 3M11 11l-1 3'],
  swamp: ['#bfc3a6', 'M2 14h12M5 17h6M8 14V7M6 14L4 9M10 14l2-5'],
  desert: ['#edd59b', 'M2 12q5-5 11-1M5 16h.5M11 15h.5'],
  water: ['#b4c8c6', 'M1 10q2 3 5 0q2 3 5 0q2 3 5 0'],
};

/** Regions and areas, coloured and patterned by terrain. Small ones are drawn over large ones. A picture is only tinted. */
export function Lands({ view, unit, idPrefix, selectedId }: LayerProps): VNode {
  const lands = view.places
    .filter(({ outline }) => outline)
    .sort((a, b) => areaOf(b.outline ?? []) - areaOf(a.outline ?? []));
  return (
    <>
      {TERRAINS.map((terrain) => (
        <pattern
          key={terrain}
          id={idPrefix + terrain}
          width={42}
          height={40}
          patternUnits="userSpaceOnUse"
          patternTransform={`scale(${unit})`}
        >
          <g stroke={INK} opacity={0.45}>
            <path d={TERRAIN_STYLES[terrain][1]} />
            <path d={TERRAIN_STYLES[terrain][1]} transform="translate(22 19)" />
          </g>
        </pattern>
      ))}
      {lands.map(({ id, type, outline = [], terrain, hidden }) => {
        const [d, style] = [curvePath(outline, true), terrainOf(terrain)];
        return (
          <g key={id} opacity={hidden ? 0.5 : undefined}>
            {id === selectedId && <Stroke d={d} style={[HIGHLIGHT, 10]} unit={unit} />}
            <path d={d} fill={TERRAIN_STYLES[style][0]} opacity={view.picture && 0.25} />
            {!view.picture && <path d={d} fill={`url(#${idPrefix}${style})`} />}
            <Stroke d={d} style={type === 'region' ? [INK, 1.3] : [INK, 1.2, [1, 4]]} unit={unit} />
          </g>
        );
      })}
    </>
  );
}
