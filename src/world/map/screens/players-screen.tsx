import type { VNode } from 'preact';
import { records } from '../../../store';
import { PlayerView } from '../../../tools';
import { isPlayer, PlayersScreen, type ScreenProps, ZoomButtons } from '../../../ui';
import { placeTitle } from '../../places/rules/places';
import { type MapView, mapFromParam, mapRoute, playersMapView } from '../rules/map-view';
import { MapCanvas, useMapCamera } from './map-canvas';

export default function PlayersMapScreen({ params }: ScreenProps): VNode {
  const map = mapFromParam(params.id);
  const received = isPlayer.value ? records.one(PlayerView).maps?.lands[Number(params.id)] : undefined;
  const view = (received as MapView | undefined) ?? playersMapView(records, map);
  const camera = useMapCamera();
  return (
    <PlayersScreen title={view.title} leaveTo={mapRoute(map)} tools={<ZoomButtons camera={camera} />}>
      <MapCanvas camera={camera} view={view} />
      <p class="unseen">{[...view.places, ...view.ways].map(placeTitle).join(', ')}</p>
    </PlayersScreen>
  );
}
