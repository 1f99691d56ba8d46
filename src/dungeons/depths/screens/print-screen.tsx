import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { areaTable } from '../../../content/perilous-wilds/depths/area';
import { records } from '../../../store';
import type { MapEdition, ScreenProps } from '../../../ui';
import { MapPage, MapPrintScreen, MissingRecord, PrintedKey } from '../../../ui';
import { Depths } from '../records';
import { areaKeyOf, chartOf } from '../rules/chart';
import { boundsOf, DepthsDrawing, legendOf } from './drawing';

export default function PrintScreen({ params }: ScreenProps): VNode {
  const dungeon = records.find(Depths, params.id);
  if (!dungeon) return <MissingRecord what="dungeon" back="/dungeons" />;
  const edition = (forGm: boolean): MapEdition => {
    const title = forGm ? dungeon.name : 'The way so far';
    const chart = chartOf(records, dungeon, forGm);
    return {
      title,
      draw: (paper) => (
        <MapPage title={title} paper={paper} box={boundsOf(chart)} legend={legendOf(chart)}>
          <DepthsDrawing chart={chart} />
        </MapPage>
      ),
      appendix: forGm ? (
        <PrintedKey entries={areaKeyOf(records, dungeon)} source={cite(areaTable)} />
      ) : undefined,
    };
  };
  return <MapPrintScreen back={`/depths/${dungeon.id}`} edition={edition} />;
}
