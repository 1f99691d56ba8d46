import type { VNode } from 'preact';
import { type Box, boxAround } from '../../../../ui';
import type { Chart } from '../../rules/chart';
import { InkMap, SERIF } from './ink-map';
import { Badge, Bar, GREEN, INK, MARKS } from './symbols';

const WIDTH = 600;
const LINE = 21;

export function chartBounds({ chambers, corridors }: Chart): Box {
  const ends = corridors.map(({ to }) => to);
  return boxAround([...chambers, ...ends], { x: 42, y: 44 });
}

/** The rooms' names, then only the symbols that this map uses. */
function legendOf({ chambers, corridors }: Chart): [VNode, string][][] {
  const at = { x: 0, y: 0 };
  const doors = new Map(corridors.map(({ name, icon }) => [name, icon]));
  const symbols = [...doors].map(([name, icon]): [VNode, string] => [
    <Badge key={name} {...at} icon={icon} />,
    name,
  ]);
  if (corridors.some(({ shut, opened }) => shut && !opened))
    symbols.push([<Bar key="bar" x={-7} y={0} facing={0} />, 'Shut on this side']);
  if (corridors.some(({ opened }) => opened))
    symbols.push([<Badge key="open" {...at} fill={GREEN} />, 'Opened']);
  for (const mark of new Set(chambers.flatMap(({ marks }) => marks)))
    symbols.push([<Badge key={mark} {...MARKS[mark]} {...at} />, MARKS[mark].name]);
  const rooms = [...chambers]
    .sort((a, b) => a.card - b.card)
    .map(({ numeral, name }): [VNode, string] => [
      <text key={numeral} x="9" y="3.5" font-weight="700" text-anchor="end">
        {numeral}
      </text>,
      name,
    ]);
  return [rooms, symbols];
}

/** Compresses text that would overflow its width. */
const fitText = (
  text: string,
  letters: number,
  width: number,
): { textLength?: number; lengthAdjust?: string } =>
  text.length > letters ? { textLength: width, lengthAdjust: 'spacingAndGlyphs' } : {};

/** The printable page: frame, title, map and legend. */
export function MapPage({
  chart,
  title,
  paper = '#f4e9cd',
}: {
  chart: Chart;
  title: string;
  paper?: string;
}): VNode {
  const box = chartBounds(chart);
  const scale = Math.min(550 / box.width, 560 / box.height, 2);
  let height = 78 + box.height * scale;
  const blocks = legendOf(chart).map((entries) => {
    const top = height;
    height += Math.ceil(entries.length / 4) * LINE + 12;
    return (
      <g key={top} transform={`translate(28 ${top})`} font-size="10">
        <path d="M0 0h544" stroke={INK} stroke-width="0.5" />
        {entries.map(([symbol, name], index) => (
          <g
            key={index}
            transform={`translate(${20 + (index % 4) * 135} ${16 + Math.floor(index / 4) * LINE})`}
          >
            {symbol}
            <text x="14" y="3.5" {...fitText(name, 20, 98)}>
              {name}
            </text>
          </g>
        ))}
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
      <text x="300" y="50" font-size="25" font-weight="700" text-anchor="middle" {...fitText(title, 34, 530)}>
        {title}
      </text>
      <path d="M190 63l100 -0.8v1.6zM410 63l-100 -0.8v1.6zM300 59l5 4l-5 4l-5 -4z" />
      <g transform={`translate(300 72) scale(${scale}) translate(${-box.x - box.width / 2} ${-box.y})`}>
        <InkMap chart={chart} />
      </g>
      {blocks}
      <text x="300" y={height - 20} font-size="6.5" text-anchor="middle">
        Drawn with Rushlight · Icons from game-icons.net, CC BY 3.0
      </text>
    </svg>
  );
}
