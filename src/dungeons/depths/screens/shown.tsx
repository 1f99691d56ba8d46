import type { VNode } from 'preact';
import { useCamera, useShown, ZoomButtons } from '../../../ui';
import type { ChartedArea } from '../rules/chart';
import { boundsOf } from './drawing';
import { ExploredMap } from './explored-map';

function Drawn({ chart }: { chart: ChartedArea[] }): VNode {
  const camera = useCamera(boundsOf(chart));
  return (
    <>
      <ExploredMap chart={chart} camera={camera} />
      <ZoomButtons camera={camera} />
    </>
  );
}

export default function ShownDepths(): VNode | null {
  const chart = useShown<ChartedArea[]>('depths');
  return chart ? <Drawn chart={chart} /> : null;
}
