import type { VNode } from 'preact';
import { records } from '../../../store';
import { PlayersScreen, type ScreenProps, useCamera, ZoomButtons } from '../../../ui';
import { Depths } from '../records';
import { chartOf } from '../rules/chart';
import { boundsOf } from './drawing';
import { ExploredMap } from './explored-map';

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
      <ExploredMap chart={chart} camera={camera} />
    </PlayersScreen>
  );
}
