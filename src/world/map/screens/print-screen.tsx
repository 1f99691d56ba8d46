import type { VNode } from 'preact';
import { records } from '../../../store';
import { type MapEdition, MapPrintScreen, type ScreenProps } from '../../../ui';
import { gmMapView, type MapView, mapFromParam, mapRoute, playersMapView } from '../rules/map-view';
import { MapDrawing } from './map-drawing';
import { INK, PAPER } from './strokes';

function editionOf(view: MapView): MapEdition {
  const { title } = view;
  const draw = (paper = PAPER): VNode => (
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
      <MapDrawing view={view} unit={1.35} idPrefix={paper.slice(1)} />
    </svg>
  );
  return { title, draw };
}

export default function PrintScreen({ params }: ScreenProps): VNode {
  const map = mapFromParam(params.id);
  return (
    <MapPrintScreen
      back={mapRoute(map)}
      edition={(forGm) => editionOf((forGm ? gmMapView : playersMapView)(records, map))}
    />
  );
}
