import type { VNode } from 'preact';
import { useShown, ZoomButtons } from '../../../ui';
import { placeTitle } from '../../places/rules/places';
import type { MapView } from '../rules/map-view';
import { MapCanvas, useMapCamera } from './map-canvas';

export default function ShownLand(): VNode | null {
  const view = useShown<MapView>('land');
  const camera = useMapCamera();
  if (!view) return null;
  return (
    <>
      {/* No one touches a display, so it is fitted again whenever a place is added. */}
      <MapCanvas key={`${view.title}/${view.places.length}`} camera={camera} view={view} />
      <p class="unseen">{[...view.places, ...view.ways].map(placeTitle).join(', ')}</p>
      <ZoomButtons camera={camera} />
    </>
  );
}
