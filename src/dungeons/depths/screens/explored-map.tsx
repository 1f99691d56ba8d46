import type { VNode } from 'preact';
import { type Camera, EmptyState, MapNames, Viewport } from '../../../ui';
import type { ChartedArea } from '../rules/chart';
import { DepthsDrawing } from './drawing';
import './depths.css';

export function ExploredMap({ chart, camera }: { chart: ChartedArea[]; camera: Camera }): VNode {
  return chart.length === 0 ? (
    <EmptyState icon="gi:torch" title="All is dark">
      Areas appear here as the party finds them.
    </EmptyState>
  ) : (
    <>
      <Viewport camera={camera} label="Map" centresOnTap>
        <svg class="depths-drawing" aria-hidden="true">
          <DepthsDrawing chart={chart} />
        </svg>
      </Viewport>
      <MapNames names={chart.map(({ number, name }) => [String(number), name])} />
    </>
  );
}
