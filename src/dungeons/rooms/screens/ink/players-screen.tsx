import type { VNode } from 'preact';
import { records } from '../../../../store';
import { PlayerView } from '../../../../tools';
import type { ScreenProps } from '../../../../ui';
import { boxAround, isPlayer, PlayersScreen, useCamera, ZoomButtons } from '../../../../ui';
import { Dungeon } from '../../records';
import { type Chart, playersChart } from '../../rules/chart';
import { exploredCircles, WIDEST_VIEW, withPicture } from '../../rules/paper';
import { ExploredMap } from './explored-map';
import { chartBounds } from './legend';

export default function PlayersMapScreen({ params }: ScreenProps): VNode {
  const dungeon = records.find(Dungeon, params.id);
  const known = isPlayer.value
    ? (records.one(PlayerView).maps?.dungeons[Number(params.id)]?.chart as Chart | undefined)
    : dungeon && playersChart(records, dungeon);
  const chart: Chart = known ?? { chambers: [], corridors: [] };
  const picture = chart.picture ?? dungeon?.picture;
  const within = dungeon?.picture && !chart.picture ? exploredCircles(records, dungeon) : undefined;
  const camera = useCamera(
    within ? boxAround(within, { x: WIDEST_VIEW, y: WIDEST_VIEW }) : withPicture(chartBounds(chart), picture),
  );
  return (
    <PlayersScreen
      title="The way so far"
      leaveTo={`/tarot/${params.id}`}
      tools={<ZoomButtons camera={camera} />}
    >
      <ExploredMap chart={chart} camera={camera} picture={picture} within={within} />
    </PlayersScreen>
  );
}
