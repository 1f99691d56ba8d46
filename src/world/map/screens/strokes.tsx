import type { VNode } from 'preact';
import type { Point } from '../../../engine';
import { distanceBetween } from '../../../engine';
import type { MapView } from '../rules/map-view';

export const INK = '#2a2016';
export const PAPER = '#eadcbc';
export const RED = '#9c2a17';
export const BLUE = '#35607a';
export const HIGHLIGHT = '#f0a63c';

/** What each layer of a map is drawn from. */
export interface LayerProps {
  view: MapView;
  /** Map units to a pixel: icons and labels keep their size at any zoom. */
  unit: number;
  /** Prefixes pattern ids, so that two drawings can share a page. */
  idPrefix: string;
  selectedId?: string;
}

/** Colour, width in pixels, and dashes. */
export type StrokeStyle = [colour: string, width: number, dashes?: number[]];

export const svgPoint = ({ x, y }: Point): string => `${x} ${y}`;

/** Rounds each corner, but stays near it, so that a road reaches the places it was tapped through. */
export function curvePath(points: readonly Point[], closed = false): string {
  const steps = points.map((point, index) => {
    const [before, after] = [points.at(index - 1) as Point, points[(index + 1) % points.length] as Point];
    if (!closed && (index === 0 || index === points.length - 1)) return svgPoint(point);
    const toward = (other: Point): string => {
      const share = Math.min(0.5, 40 / distanceBetween(other, point));
      return svgPoint({ x: point.x + (other.x - point.x) * share, y: point.y + (other.y - point.y) * share });
    };
    return `${toward(before)}Q${svgPoint(point)} ${toward(after)}`;
  });
  return steps.length ? `M${steps.join('L')}${closed ? 'z' : ''}` : '';
}

export function Stroke({
  d,
  style: [colour, width, dashes],
  unit,
}: {
  d: string;
  style: StrokeStyle;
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
