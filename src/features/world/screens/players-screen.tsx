import type { VNode } from 'preact';
import { records } from '../../../store/client';
import type { ScreenProps } from '../../../ui/feature';
import { Cover } from '../../../ui/map/cover';
import { ZoomButtons } from '../../../ui/map/viewport';
import { isPlayer } from '../../../ui/role';
import { Tidings } from '../../share/records';
import { mapNamed, playersChart, routeTo } from '../rules/chart';
import { titleOf } from '../rules/places';
import { Paper, useMapCamera } from './paper';

export default function PlayersScreen({ params }: ScreenProps): VNode {
  const map = mapNamed(params.id);
  const told = isPlayer.value ? records.one(Tidings).maps?.lands[Number(params.id)] : undefined;
  const chart = told ?? playersChart(records, map);
  const camera = useMapCamera();
  return (
    <Cover title={chart.title} leaveTo={routeTo(map)} tools={<ZoomButtons camera={camera} />}>
      <Paper camera={camera} chart={chart} />
      <p class="unseen">{[...chart.places, ...chart.ways].map(titleOf).join(', ')}</p>
    </Cover>
  );
}
