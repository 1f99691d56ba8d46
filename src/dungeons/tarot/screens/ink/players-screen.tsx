import type { VNode } from 'preact';
import { records } from '../../../../store';
import { PlayerView } from '../../../../tools';
import type { ScreenProps } from '../../../../ui';
import {
  boxAround,
  EmptyState,
  isPlayer,
  MapNames,
  PlayersScreen,
  useCamera,
  Viewport,
  ZoomButtons,
} from '../../../../ui';
import { Dungeon } from '../../records';
import { type Chart, playersChart } from '../../rules/chart';
import { exploredCircles, WIDEST_VIEW, withPicture } from '../../rules/paper';
import { InkMap } from './ink-map';
import { chartBounds } from './legend';
import { PinMap } from './pin-map';
import './ink.css';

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
      {chart.chambers.length === 0 ? (
        <EmptyState icon="gi:torch" title="All is dark">
          Rooms appear here as the party enters them.
        </EmptyState>
      ) : (
        <>
          <Viewport camera={camera} label="Map" centresOnTap>
            <svg class="tarot-drawing" aria-hidden="true">
              {picture ? (
                <PinMap chart={chart} picture={picture} within={within} />
              ) : (
                <InkMap chart={chart} />
              )}
            </svg>
          </Viewport>
          <MapNames
            class="tarot-seen-rooms"
            names={chart.chambers.map(({ numeral, name }) => [numeral, name])}
          />
        </>
      )}
    </PlayersScreen>
  );
}
