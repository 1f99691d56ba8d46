import type { VNode } from 'preact';
import { records } from '../../../store/client';
import { PlayerView } from '../../../tools/campaign/records';
import type { ScreenProps } from '../../../ui/feature';
import { PlayersScreen } from '../../../ui/map/players-screen';
import { ZoomButtons } from '../../../ui/map/viewport';
import { isPlayer } from '../../../ui/role';
import { type Chart, mapNamed, playersChart, routeTo } from '../rules/chart';
import { titleOf } from '../rules/places';
import { Paper, useMapCamera } from './paper';

export default function PlayersMapScreen({ params }: ScreenProps): VNode {
  const map = mapNamed(params.id);
  const received = isPlayer.value ? records.one(PlayerView).maps?.lands[Number(params.id)] : undefined;
  const chart = (received as Chart | undefined) ?? playersChart(records, map);
  const camera = useMapCamera();
  return (
    <PlayersScreen title={chart.title} leaveTo={routeTo(map)} tools={<ZoomButtons camera={camera} />}>
      <Paper camera={camera} chart={chart} />
      <p class="unseen">{[...chart.places, ...chart.ways].map(titleOf).join(', ')}</p>
    </PlayersScreen>
  );
}
