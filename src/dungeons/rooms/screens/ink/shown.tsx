import type { VNode } from 'preact';
import { useCamera, useShown, ZoomButtons } from '../../../../ui';
import type { Chart } from '../../rules/chart';
import { withPicture } from '../../rules/paper';
import { ExploredMap } from './explored-map';
import { chartBounds } from './legend';

function Drawn({ chart }: { chart: Chart }): VNode {
  const camera = useCamera(withPicture(chartBounds(chart), chart.picture));
  return (
    <>
      <ExploredMap chart={chart} camera={camera} picture={chart.picture} />
      <ZoomButtons camera={camera} />
    </>
  );
}

export default function ShownDungeon(): VNode | null {
  const chart = useShown<Chart>('dungeon');
  return chart ? <Drawn chart={chart} /> : null;
}
