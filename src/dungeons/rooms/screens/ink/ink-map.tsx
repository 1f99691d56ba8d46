import type { VNode } from 'preact';
import { FLOOR, INK, SERIF } from '../../../../ui';
import type { Chart } from '../../rules/chart';
import { hatching, outlineOf, pathOf, WIDTHS } from './shapes';
import { Doors, HIDDEN_DASHES, Marks } from './symbols';

const FLAGSTONES = [-10, 0, 10].map((at) => `M${at} -19v38M-19 ${at}h38`).join('');

/** Chambers and corridors, styled only by attributes, so that a file looks like the screen. */
export function InkMap({ chart, lit }: { chart: Chart; lit?: string }): VNode {
  const { chambers, corridors } = chart;
  const tunnels = corridors.filter(({ width }) => width !== 'none');
  const portals = corridors.filter(({ width }) => width === 'none');
  const outlines = chambers.map((chamber) => `${pathOf(outlineOf(chamber))}Z`);
  return (
    <g fill="none" stroke-linejoin="round">
      <path d={hatching(chart)} stroke={INK} stroke-width="0.5" stroke-linecap="round" opacity="0.8" />
      <path
        d={portals.map(({ from, to }) => pathOf([from, to])).join('')}
        stroke="#5b43a6"
        stroke-width="2.4"
        stroke-dasharray="0.1 4.5"
        stroke-linecap="round"
      />
      <path d={outlines.join('')} stroke={INK} stroke-width="4.4" />
      {/* One at a time, so that where two cross, one bridges the other. */}
      {tunnels.map(({ from, to, width, stub, hidden }, index) => (
        <g key={index}>
          <path
            d={pathOf([from, to])}
            stroke={INK}
            stroke-width={WIDTHS[width] + 3.6}
            stroke-dasharray={stub ? '49 1.5 2.5 1.5 1.5 1.5' : hidden ? HIDDEN_DASHES : undefined}
          />
          <path d={pathOf([from, to])} stroke={FLOOR} stroke-width={WIDTHS[width]} />
        </g>
      ))}
      {chambers.map(({ x, y, numeral }, index) => (
        <g key={numeral}>
          <path d={outlines[index]} fill={numeral === lit ? '#ffd48a' : FLOOR} />
          <path
            d={FLAGSTONES}
            transform={`translate(${x} ${y})`}
            stroke={INK}
            stroke-width="0.35"
            stroke-dasharray="1 1.4"
            opacity="0.5"
          />
          <text
            x={x}
            y={y + 4.5}
            fill={INK}
            font-family={SERIF}
            font-size="13"
            font-weight="700"
            text-anchor="middle"
          >
            {numeral}
          </text>
        </g>
      ))}
      <Doors corridors={corridors} />
      <Marks chambers={chambers} />
    </g>
  );
}
