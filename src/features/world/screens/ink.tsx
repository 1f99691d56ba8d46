import type { VNode } from 'preact';
import { iconHref } from '../../../ui/icon';
import { MAP_SIZE, type Point, TERRAINS, type Terrain, type WayType } from '../records';
import type { Chart } from '../rules/chart';
import { extentOf, middleOf } from '../rules/geometry';
import { ICON, letter } from '../rules/lettering';
import { terrainOf } from '../rules/terrain';

// Styled by attributes alone, so that an exported file looks the same.
export const INK = '#2a2016';
export const PAPER = '#eadcbc';
export const RED = '#9c2a17';
const BLUE = '#35607a';

const MARKS: Record<Terrain, [wash: string, mark: string]> = {
  plains: ['#ddd39c', 'M5 14l-1-3M8 14v-4M11 14l1-3'],
  forest: ['#bcc495', 'M8 17v-3M3 14l3-5H5l3-6 3 6h-1l3 5z'],
  hills: ['#dcc596', 'M1 14q6-11 13 0M10 11l-1 2'],
  mountains: ['#cdbfa8', 'M1 16L8 3l8 13M8 3l1 6-2 3M11 11l-1 3'],
  swamp: ['#bfc3a6', 'M2 14h12M5 17h6M8 14V7M6 14L4 9M10 14l2-5'],
  desert: ['#edd59b', 'M2 12q5-5 11-1M5 16h.5M11 15h.5'],
  water: ['#b4c8c6', 'M1 10q2 3 5 0q2 3 5 0q2 3 5 0'],
};

/** Each line is one or two strokes: colour, width in pixels, and dashes. */
type Pen = [colour: string, width: number, dashes?: number[]];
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
export const TIES: Record<string, Pen> = {
  oath: [BLUE, 2.5, [10, 6]],
  trade: ['#2c641c', 2.5],
  enmity: [RED, 3.5, [0.1, 7]],
};

const pair = ({ x, y }: Point): string => `${x} ${y}`;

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

export interface InkProps {
  chart: Chart;
  /** Map units to a pixel: marks and letters keep their size at any zoom. */
  unit: number;
  /** Keeps apart the patterns of two drawings in one page. */
  name: string;
  chosen?: string;
  ties?: { id: string; name: string; from: Point; to: Point }[];
}

export function Ink({ chart, unit, name, chosen, ties }: InkProps): VNode {
  const { icons, dots, labels } = letter(chart, unit, chosen);
  const lands = chart.places
    .filter(({ outline }) => outline)
    .sort((a, b) => extentOf(b.outline ?? []) - extentOf(a.outline ?? []));
  const at = ({ x, y }: Point): string => `translate(${x} ${y}) scale(${unit})`;
  const glow = (id: string, d: string): VNode | false =>
    id === chosen && <Line d={d} pen={['#f0a63c', 10]} unit={unit} />;
  const sheet = { width: MAP_SIZE, height: MAP_SIZE };
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      {TERRAINS.map((terrain) => (
        <pattern
          key={terrain}
          id={name + terrain}
          width={42}
          height={40}
          patternUnits="userSpaceOnUse"
          patternTransform={`scale(${unit})`}
        >
          <g stroke={INK} opacity={0.45}>
            <path d={MARKS[terrain][1]} />
            <path d={MARKS[terrain][1]} transform="translate(22 19)" />
          </g>
        </pattern>
      ))}
      <pattern id={`${name}hex`} width={90} height={52} patternUnits="userSpaceOnUse">
        <path d="M0 26L15 0h30l15 26-15 26H15zM60 26h30" stroke={INK} stroke-width={unit} opacity={0.3} />
      </pattern>
      {lands.map(({ id, type, outline = [], terrain, hidden }) => {
        const [d, marks] = [curve(outline, true), terrainOf(terrain)];
        return (
          <g key={id} opacity={hidden ? 0.5 : undefined}>
            {glow(id, d)}
            <path d={d} fill={MARKS[marks][0]} />
            <path d={d} fill={`url(#${name}${marks})`} />
            <Line d={d} pen={type === 'region' ? [INK, 1.3] : [INK, 1.2, [1, 4]]} unit={unit} />
          </g>
        );
      })}
      <rect
        {...sheet}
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
              {glow(id, curve(points))}
              {pens.map((pen) => (
                <Line key={pen[1]} d={curve(points)} pen={pen} unit={unit} />
              ))}
            </g>
          )),
      )}
      {ties?.map(({ id, name: tag, from, to }) => {
        // Each sort bows by its own amount, so that two between the same steadings both show.
        const sort = tag.toLowerCase();
        const bow =
          (Object.keys(TIES).indexOf(sort) + 1) *
          (from.x + from.y / 2000 < to.x + to.y / 2000 ? 0.15 : -0.15);
        const { x, y } = middleOf([from, to]);
        const d = `M${pair(from)}Q${x + (to.y - from.y) * bow} ${y - (to.x - from.x) * bow} ${pair(to)}`;
        return (
          <g key={id} data-tie={sort}>
            <Line d={d} pen={TIES[sort] ?? [INK, 1]} unit={unit} />
          </g>
        );
      })}
      <Line d={dots.map((dot) => `M${pair(dot)}h.1`).join('')} pen={[INK, 5]} unit={unit} />
      {icons.map((place) => (
        <g key={place.id} transform={at(place)}>
          <circle
            r={15}
            fill={place.id === chosen ? '#f0a63c' : PAPER}
            fill-opacity={0.85}
            stroke={place.hidden ? INK : undefined}
            stroke-dasharray="2 4"
          />
          <use
            href={iconHref(place.icon)}
            transform={`scale(${ICON / 512}) translate(-256 -256)`}
            fill={place.type === 'sign' ? RED : INK}
            opacity={place.hidden ? 0.5 : undefined}
          />
        </g>
      ))}
      <g
        font-family="Alegreya, Georgia, serif"
        font-weight={700}
        text-anchor="middle"
        stroke={PAPER}
        stroke-width={3.5}
        paint-order="stroke"
      >
        {labels.map((label) => (
          <text
            key={pair(label)}
            transform={at(label)}
            y={4}
            font-size={13}
            letter-spacing={label.type === 'region' ? 1.2 : undefined}
            fill={label.type === 'river' ? BLUE : INK}
          >
            {label.type === 'region' ? label.text.toUpperCase() : label.text}
          </text>
        ))}
      </g>
      {chart.party && (
        <g transform={at(chart.party)} data-party>
          <path d="M0-10l-9-11a11 11 0 1 1 18 0z" fill={RED} stroke={PAPER} />
          <use href={iconHref('gi:meeple-group')} transform="translate(-8 -36) scale(0.03125)" fill={PAPER} />
        </g>
      )}
    </g>
  );
}
