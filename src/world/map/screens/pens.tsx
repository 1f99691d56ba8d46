import type { VNode } from 'preact';
import type { Point } from '../records';
import type { Chart } from '../rules/chart';

export const INK = '#2a2016';
export const PAPER = '#eadcbc';
export const RED = '#9c2a17';
export const BLUE = '#35607a';
export const GLOW = '#f0a63c';

/** What each layer of a map is drawn from. */
export interface InkProps {
  chart: Chart;
  /** Map units to a pixel: marks and letters keep their size at any zoom. */
  unit: number;
  /** Keeps apart the patterns of two drawings in one page. */
  name: string;
  chosen?: string;
}

/** Colour, width in pixels, and dashes. */
export type Pen = [colour: string, width: number, dashes?: number[]];

export const pair = ({ x, y }: Point): string => `${x} ${y}`;

/** Rounds each corner, but stays near it, so that a road reaches the places it was tapped through. */
export function curve(points: readonly Point[], closed = false): string {
  const steps = points.map((point, index) => {
    const [before, after] = [points.at(index - 1) as Point, points[(index + 1) % points.length] as Point];
    if (!closed && (index === 0 || index === points.length - 1)) return pair(point);
    const toward = (other: Point): string => {
      const share = Math.min(0.5, 40 / Math.hypot(other.x - point.x, other.y - point.y));
      return pair({ x: point.x + (other.x - point.x) * share, y: point.y + (other.y - point.y) * share });
    };
    return `${toward(before)}Q${pair(point)} ${toward(after)}`;
  });
  return steps.length ? `M${steps.join('L')}${closed ? 'z' : ''}` : '';
}

export function Line({
  d,
  pen: [colour, width, dashes],
  unit,
}: {
  d: string;
  pen: Pen;
  unit: number;
}): VNode {
  return (
    <path
      d={d}
      stroke={colour}
      stroke-width={width * unit}
      stroke-dasharray={dashes?.map((dash) => dash * unit).join(' ')}
    />
  );
}
