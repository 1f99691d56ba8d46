import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Picture } from '../../../../engine';
import { FLOOR, INK, PictureLayer, SERIF } from '../../../../ui';
import type { Chart } from '../../rules/chart';
import { type Circle, pictureBox } from '../../rules/paper';
import { pathOf } from './shapes';
import { Doors, HIDDEN_DASHES, Marks, RED } from './symbols';

interface PinMapProps {
  chart: Chart;
  picture: Picture;
  /** With this, the rest of the picture is left out. */
  within?: readonly Circle[];
  lit?: string;
}

/** Rooms as pins on the GM's picture. */
export function PinMap({ chart: { chambers, corridors }, picture, within, lit }: PinMapProps): VNode {
  const clip = useId();
  return (
    <g>
      {within && (
        <clipPath id={clip}>
          {within.map(({ x, y, radius }) => (
            <circle key={`${x} ${y}`} cx={x} cy={y} r={radius} />
          ))}
        </clipPath>
      )}
      <g clip-path={within && `url(#${clip})`}>
        <PictureLayer picture={picture} {...pictureBox(picture)} />
      </g>
      {corridors.map(({ from, to, hidden }, index) => (
        <g key={index} fill="none">
          <path d={pathOf([from, to])} stroke={FLOOR} stroke-width="5" />
          <path
            d={pathOf([from, to])}
            stroke={RED}
            stroke-width="2"
            stroke-dasharray={hidden ? HIDDEN_DASHES : undefined}
          />
        </g>
      ))}
      <Doors corridors={corridors} />
      {chambers.map(({ x, y, numeral }) => (
        <g key={numeral}>
          <circle
            cx={x}
            cy={y}
            r="20"
            fill={numeral === lit ? '#ffd48a' : FLOOR}
            stroke={INK}
            stroke-width="3"
          />
          <text
            x={x}
            y={y + 7}
            fill={INK}
            font-family={SERIF}
            font-size="22"
            font-weight="700"
            text-anchor="middle"
          >
            {numeral}
          </text>
        </g>
      ))}
      <Marks chambers={chambers} />
    </g>
  );
}
