import type { VNode } from 'preact';
import type { Point } from '../../../engine';
import { IconPath } from '../../../ui';
import { ICON_SIZE, layOutLabels } from '../rules/labels';
import { BLUE, HIGHLIGHT, INK, type LayerProps, PAPER, RED, Stroke, svgPoint } from './strokes';

/** What keeps its size at any zoom: places, labels, sieges and the party. */
export function Markers({ view, unit, selectedId }: LayerProps): VNode {
  const { icons, dots, labels } = layOutLabels(view, unit, selectedId);
  const transformTo = ({ x, y }: Point): string => `translate(${x} ${y}) scale(${unit})`;
  return (
    <>
      <Stroke d={dots.map((dot) => `M${svgPoint(dot)}h.1`).join('')} style={[INK, 5]} unit={unit} />
      {icons.map((place) => (
        <g key={place.id} transform={transformTo(place)}>
          <circle
            r={15}
            fill={place.id === selectedId ? HIGHLIGHT : PAPER}
            fill-opacity={0.85}
            stroke={place.hidden ? INK : undefined}
            stroke-dasharray="2 4"
          />
          <IconPath
            name={place.icon}
            transform={`scale(${ICON_SIZE / 512}) translate(-256 -256)`}
            fill={place.type === 'sign' ? RED : INK}
            opacity={place.hidden ? 0.5 : undefined}
          />
        </g>
      ))}
      {view.places
        .filter(({ besieged }) => besieged)
        .map((place) => (
          <g key={place.id} transform={transformTo(place)} data-siege>
            <circle r={16} stroke={RED} stroke-width={2.5} />
            <circle cx={17} cy={-11} r={9} fill={RED} stroke={PAPER} />
            <IconPath name="gi:crossed-swords" transform="translate(10.6 -17.4) scale(0.025)" fill={PAPER} />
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
            key={svgPoint(label)}
            transform={transformTo(label)}
            y={4}
            font-size={13}
            letter-spacing={label.type === 'region' ? 1.2 : undefined}
            fill={label.type === 'river' ? BLUE : INK}
          >
            {label.type === 'region' ? label.text.toUpperCase() : label.text}
          </text>
        ))}
      </g>
      {view.party && (
        <g transform={transformTo(view.party)} data-party>
          <path d="M0-10l-9-11a11 11 0 1 1 18 0z" fill={RED} stroke={PAPER} />
          <IconPath name="gi:meeple-group" transform="translate(-8 -36) scale(0.03125)" fill={PAPER} />
        </g>
      )}
    </>
  );
}
