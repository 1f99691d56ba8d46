import type { VNode } from 'preact';
import type { Point } from '../../../engine';
import { centreOf } from '../../places/rules/geometry';
import { BLUE, INK, RED, Stroke, type StrokeStyle, svgPoint } from './strokes';

export interface SteadingLink {
  id: string;
  name: string;
  from: Point;
  to: Point;
}

const LINK_STYLES: Record<string, StrokeStyle> = {
  Oath: [BLUE, 2.5, [10, 6]],
  Trade: ['#2c641c', 2.5],
  Enmity: [RED, 3.5, [0.1, 7]],
};

/** The lines between steadings. Each type curves by its own amount, so that two between the same pair both show. */
export function SteadingLinks({ links, unit }: { links: readonly SteadingLink[]; unit: number }): VNode[] {
  return links.map(({ id, name, from, to }) => {
    const bow =
      (Object.keys(LINK_STYLES).indexOf(name) + 1) *
      (from.x + from.y / 2000 < to.x + to.y / 2000 ? 0.15 : -0.15);
    const { x, y } = centreOf([from, to]);
    const d = `M${svgPoint(from)}Q${x + (to.y - from.y) * bow} ${y - (to.x - from.x) * bow} ${svgPoint(to)}`;
    return (
      <g key={id} data-tie={name.toLowerCase()}>
        <Stroke d={d} style={LINK_STYLES[name] ?? [INK, 1]} unit={unit} />
      </g>
    );
  });
}

export function LinkLegend(): VNode[] {
  return Object.entries(LINK_STYLES).map(([name, style]) => (
    <span key={name}>
      <svg width={34} height={10} stroke-linecap="round" aria-hidden="true">
        <Stroke d="M6 5h26" style={style} unit={1} />
      </svg>{' '}
      {name}
    </span>
  ));
}
