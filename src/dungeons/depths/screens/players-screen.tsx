import type { VNode } from 'preact';
import { records } from '../../../store';
import {
  EmptyState,
  MapNames,
  PlayersScreen,
  type ScreenProps,
  useCamera,
  Viewport,
  ZoomButtons,
} from '../../../ui';
import { Depths } from '../records';
import { chartOf } from '../rules/chart';
import { boundsOf, DepthsDrawing } from './drawing';
import './depths.css';

export default function PlayersMapScreen({ params }: ScreenProps): VNode {
  const dungeon = records.find(Depths, params.id);
  const chart = dungeon ? chartOf(records, dungeon, false) : [];
  const camera = useCamera(boundsOf(chart));
  return (
    <PlayersScreen
      title="The way so far"
      leaveTo={`/depths/${params.id}`}
      tools={<ZoomButtons camera={camera} />}
    >
      {chart.length === 0 ? (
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
      )}
    </PlayersScreen>
  );
}
