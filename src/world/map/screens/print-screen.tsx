import type { VNode } from 'preact';
import { records } from '../../../store/client';
import type { ScreenProps } from '../../../ui/feature';
import { type Edition, MapPrintScreen } from '../../../ui/map/print-screen';
import { type Chart, gmChart, mapNamed, playersChart, routeTo } from '../rules/chart';
import { Ink } from './ink';
import { INK, PAPER } from './pens';

function editionOf(chart: Chart): Edition {
  const { title } = chart;
  const plate = (paper = PAPER): VNode => (
    <svg class="map-plate" viewBox="-40 -100 1080 1140" role="img" aria-label={title}>
      <rect x={-40} y={-100} width={1080} height={1140} fill={paper} />
      <text
        x={500}
        y={-36}
        text-anchor="middle"
        font-family="Alegreya, Georgia, serif"
        font-weight={700}
        font-size={Math.min(48, 1500 / title.length)}
        fill={INK}
      >
        {title}
      </text>
      <Ink chart={chart} unit={1.35} name={paper.slice(1)} />
    </svg>
  );
  return { title, plate };
}

export default function PrintScreen({ params }: ScreenProps): VNode {
  const map = mapNamed(params.id);
  return (
    <MapPrintScreen
      back={routeTo(map)}
      edition={(forGm) => editionOf((forGm ? gmChart : playersChart)(records, map))}
    />
  );
}
