import type { VNode } from 'preact';
import { cite } from '../../../../content/books';
import { records } from '../../../../store';
import { type MapEdition, MapPage, MapPrintScreen, PrintedKey, type ScreenProps } from '../../../../ui';
import { Dungeon } from '../../records';
import { gmChart, playersChart } from '../../rules/chart';
import { planOf } from '../../rules/dungeon';
import { roomKeyOf } from '../../rules/key';
import { withPicture } from '../../rules/paper';
import { NoDungeon } from '../no-dungeon';
import { InkMap } from './ink-map';
import { chartBounds, legendOf } from './legend';
import { PinMap } from './pin-map';

export default function PrintScreen({ params }: ScreenProps): VNode {
  const dungeon = records.find(Dungeon, params.id);
  if (!dungeon) return <NoDungeon />;
  const plan = planOf(records, dungeon);
  const edition = (forGm: boolean): MapEdition => {
    const title = forGm ? dungeon.name : 'The way so far';
    const chart = (forGm ? gmChart : playersChart)(records, dungeon);
    const { picture } = chart;
    return {
      title,
      draw: (paper) => (
        <MapPage
          title={title}
          paper={paper}
          box={withPicture(chartBounds(chart), picture)}
          legend={legendOf(chart)}
        >
          {picture ? <PinMap chart={chart} picture={picture} /> : <InkMap chart={chart} />}
        </MapPage>
      ),
      appendix: forGm ? (
        <PrintedKey
          entries={roomKeyOf(records, plan)}
          source={plan.rooms.some(({ card }) => card) ? cite(plan.realm) : ''}
        />
      ) : undefined,
    };
  };
  return <MapPrintScreen back={`/tarot/${dungeon.id}`} edition={edition} />;
}
