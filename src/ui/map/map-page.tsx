import type { ComponentChildren, VNode } from 'preact';
import type { Box } from './camera';
import { layOutLegend } from './legend';

export const INK = '#2a2016';
export const FLOOR = '#fffaec';
export const SERIF = "Georgia, 'Times New Roman', serif";

const WIDTH = 600;
const LINE = 21;
/** The most that a title's letters times its font size may be. */
const TITLE_ROOM = 850;

/** A symbol or a room's number, and what it stands for. */
export type LegendEntry = [symbol: VNode | string, name: string];

interface MapPageProps {
  title: string;
  paper?: string;
  /** The bounds of the drawing, which is the children. */
  box: Box;
  /** In groups, each under a rule. */
  legend: LegendEntry[][];
  children: ComponentChildren;
}

/** The printable page: frame, title, map and legend. */
export function MapPage({ title, paper = '#f4e9cd', box, legend, children }: MapPageProps): VNode {
  const scale = Math.min(550 / box.width, 560 / box.height, 2);
  let height = 78 + box.height * scale;
  const blocks = legend.map((entries) => {
    const cells = layOutLegend(entries.map(([, name]) => name));
    const last = cells.at(-1);
    if (!last) return null;
    const top = height;
    height += (last.row + 1) * LINE + 12;
    return (
      <g key={top} transform={`translate(28 ${top})`} font-size="10">
        <path d="M0 0h544" stroke={INK} stroke-width="0.5" />
        {entries.map(([symbol, name], index) => {
          const { row, column } = cells[index] ?? last;
          return (
            <g key={index} transform={`translate(${20 + column * 135} ${16 + row * LINE})`}>
              {typeof symbol === 'string' ? (
                <text x="9" y="3.5" font-weight="700" text-anchor="end">
                  {symbol}
                </text>
              ) : (
                symbol
              )}
              <text x="14" y="3.5">
                {name}
              </text>
            </g>
          );
        })}
      </g>
    );
  });
  height = Math.ceil(height + 32);
  return (
    <svg
      class="map-plate"
      viewBox={`0 0 ${WIDTH} ${height}`}
      role="img"
      aria-label={title}
      fill={INK}
      font-family={SERIF}
    >
      <rect width={WIDTH} height={height} fill={paper} />
      <path d={`M9 9H591V${height - 9}H9Z`} fill="none" stroke={INK} stroke-width="2.2" />
      <path
        d={`M24 14H576q0 10 10 10V${height - 24}q-10 0 -10 10H24q0 -10 -10 -10V24q10 0 10 -10Z`}
        fill="none"
        stroke={INK}
        stroke-width="0.6"
      />
      <text
        x="300"
        y="50"
        font-size={Math.min(25, TITLE_ROOM / title.length)}
        font-weight="700"
        text-anchor="middle"
      >
        {title}
      </text>
      <path d="M190 63l100 -0.8v1.6zM410 63l-100 -0.8v1.6zM300 59l5 4l-5 4l-5 -4z" />
      <g transform={`translate(300 72) scale(${scale}) translate(${-box.x - box.width / 2} ${-box.y})`}>
        {children}
      </g>
      {blocks}
      <text x="300" y={height - 20} font-size="6.5" text-anchor="middle">
        Drawn with Rushlight · Icons from game-icons.net, CC BY 3.0
      </text>
    </svg>
  );
}
