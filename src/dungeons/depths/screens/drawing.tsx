import type { VNode } from 'preact';
import type { Point } from '../../../engine';
import { type Box, boxAround, FLOOR, IconPath, INK, type LegendEntry, SERIF } from '../../../ui';
import type { ChartedArea } from '../rules/chart';

/** From one square of the map to the next, in map units. */
export const STEP = { x: 124, y: 84 };
const ENTRANCE = { x: 0, y: -0.7 };
const LINE_LETTERS = 13;
const LINES = 3;

export const pointOf = ({ x, y }: Point): Point => ({ x: x * STEP.x, y: y * STEP.y });

export function boundsOf(squares: readonly Point[]): Box {
  return boxAround(squares.length > 0 ? squares.map(pointOf) : [ENTRANCE], { x: STEP.x * 0.6, y: STEP.y });
}

export function passagesPath(chart: readonly ChartedArea[]): string {
  return chart
    .map((area) => {
      const [from, to] = [pointOf(area.from ?? ENTRANCE), pointOf(area)];
      return `M${from.x} ${from.y}L${to.x} ${to.y}`;
    })
    .join('');
}

/** SVG does not wrap text. */
function linesOf({ number, name }: ChartedArea): string[] {
  const line = new RegExp(`\\S.{0,${LINE_LETTERS - 1}}(?=\\s|$)|\\S{${LINE_LETTERS}}`, 'gu');
  return `${number}. ${name}`.match(line) ?? [];
}

/** The areas whose names do not fit their boxes. */
const withLongNames = (chart: readonly ChartedArea[]): ChartedArea[] =>
  chart.filter((area) => linesOf(area).length > LINES);

function Torch({ x, y }: Point): VNode {
  return (
    <g transform={`translate(${x} ${y})`} fill={INK}>
      <circle r="9" fill="#ffb733" stroke={INK} />
      <IconPath name="gi:torch" transform="translate(-6.4 -6.4) scale(0.025)" />
    </g>
  );
}

function Walls({ width, height, unique }: { width: number; height: number; unique: boolean }): VNode {
  const wall = { x: -width / 2, y: -height / 2, width, height, rx: unique ? height / 4 : 3 };
  return (
    <>
      <rect {...wall} fill={FLOOR} stroke={INK} stroke-width={unique ? 4.5 : 2.5} />
      {unique && <rect {...wall} fill="none" stroke={FLOOR} stroke-width="1.5" />}
    </>
  );
}

export function legendOf(chart: readonly ChartedArea[]): LegendEntry[][] {
  const symbols: LegendEntry[] = [];
  if (chart.some(({ party }) => party)) symbols.push([<Torch key="party" x={0} y={0} />, 'The party']);
  if (chart.some(({ unique }) => unique))
    symbols.push([<Walls key="unique" width={16} height={11} unique />, 'Unique area']);
  return [withLongNames(chart).map(({ number, name }) => [String(number), name]), symbols];
}

/** Styled only by attributes, so that a file looks like the screen. */
export function DepthsDrawing({ chart }: { chart: readonly ChartedArea[] }): VNode {
  const passages = passagesPath(chart);
  return (
    <g fill={INK} font-family={SERIF} font-size="12" text-anchor="middle">
      <path d={passages} stroke={INK} stroke-width="16" />
      <path d={passages} stroke={FLOOR} stroke-width="11" />
      {chart.map((area) => {
        const { x, y } = pointOf(area);
        const all = linesOf(area);
        const lines = all.length > LINES ? [...all.slice(0, LINES - 1), '…'] : all;
        return (
          <g key={area.number} transform={`translate(${x} ${y})`}>
            <Walls width={100} height={56} unique={area.unique} />
            {lines.map((line, at) => (
              <text key={at} y={4 + 14 * (at - (lines.length - 1) / 2)}>
                {line}
              </text>
            ))}
            {area.party && <Torch x={48} y={-27} />}
          </g>
        );
      })}
    </g>
  );
}
