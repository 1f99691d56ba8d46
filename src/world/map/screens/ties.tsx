import type { VNode } from 'preact';
import type { Point } from '../records';
import { middleOf } from '../rules/geometry';
import { BLUE, INK, Line, type Pen, pair, RED } from './pens';

export interface Tie {
  id: string;
  name: string;
  from: Point;
  to: Point;
}

const PENS: Record<string, Pen> = {
  Oath: [BLUE, 2.5, [10, 6]],
  Trade: ['#2c641c', 2.5],
  Enmity: [RED, 3.5, [0.1, 7]],
};

/** The lines between steadings. Each sort bows by its own amount, so that two between the same pair both show. */
export function Ties({ ties, unit }: { ties: readonly Tie[]; unit: number }): VNode[] {
  return ties.map(({ id, name, from, to }) => {
    const bow =
      (Object.keys(PENS).indexOf(name) + 1) * (from.x + from.y / 2000 < to.x + to.y / 2000 ? 0.15 : -0.15);
    const { x, y } = middleOf([from, to]);
    const d = `M${pair(from)}Q${x + (to.y - from.y) * bow} ${y - (to.x - from.x) * bow} ${pair(to)}`;
    return (
      <g key={id} data-tie={name.toLowerCase()}>
        <Line d={d} pen={PENS[name] ?? [INK, 1]} unit={unit} />
      </g>
    );
  });
}

export function TieLegend(): VNode[] {
  return Object.entries(PENS).map(([name, pen]) => (
    <span key={name}>
      <svg width={34} height={10} stroke-linecap="round" aria-hidden="true">
        <Line d="M6 5h26" pen={pen} unit={1} />
      </svg>{' '}
      {name}
    </span>
  ));
}
