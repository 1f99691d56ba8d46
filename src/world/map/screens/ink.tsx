import type { VNode } from 'preact';
import { MAP_SIZE, type WayType } from '../records';
import { Lands } from './lands';
import { Marks } from './marks';
import { BLUE, curve, GLOW, INK, type InkProps, Line, PAPER, type Pen } from './pens';
import { type Tie, Ties } from './ties';

/** Each way is one or two strokes. */
const PENS: Record<WayType, Pen[]> = {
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

/** A map, layer on layer. It is styled by attributes alone, so that an exported file looks the same. */
export function Ink({ ties = [], ...ink }: InkProps & { ties?: readonly Tie[] }): VNode {
  const { chart, unit, name, chosen } = ink;
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <Lands {...ink} />
      <pattern id={`${name}hex`} width={90} height={52} patternUnits="userSpaceOnUse">
        <path d="M0 26L15 0h30l15 26-15 26H15zM60 26h30" stroke={INK} stroke-width={unit} opacity={0.3} />
      </pattern>
      <rect
        width={MAP_SIZE}
        height={MAP_SIZE}
        fill={chart.hexes ? `url(#${name}hex)` : 'none'}
        stroke={INK}
        stroke-width={unit}
        stroke-opacity={0.35}
      />
      {Object.entries(PENS).flatMap(([sort, pens]) =>
        chart.ways
          .filter(({ type }) => type === sort)
          .map(({ id, points, hidden }) => (
            <g key={id} opacity={hidden ? 0.45 : undefined}>
              {id === chosen && <Line d={curve(points)} pen={[GLOW, 10]} unit={unit} />}
              {pens.map((pen) => (
                <Line key={pen[1]} d={curve(points)} pen={pen} unit={unit} />
              ))}
            </g>
          )),
      )}
      <Ties ties={ties} unit={unit} />
      <Marks {...ink} />
    </g>
  );
}
