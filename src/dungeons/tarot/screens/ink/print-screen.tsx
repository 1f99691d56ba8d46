import type { VNode } from 'preact';
import { records } from '../../../../store';
import { type MapEdition, MapPrintScreen, type ScreenProps } from '../../../../ui';
import { Dungeon } from '../../records';
import { gmChart, playersChart } from '../../rules/chart';
import { planOf } from '../../rules/dungeon';
import { NoDungeon } from '../no-dungeon';
import { MapPage } from './map-page';
import { PrintedKey } from './printed-key';

export default function PrintScreen({ params }: ScreenProps): VNode {
  const dungeon = records.find(Dungeon, params.id);
  if (!dungeon) return <NoDungeon />;
  const edition = (forGm: boolean): MapEdition => {
    const title = forGm ? dungeon.name : 'The way so far';
    const chart = (forGm ? gmChart : playersChart)(records, dungeon);
    return {
      title,
      draw: (paper) => <MapPage chart={chart} title={title} paper={paper} />,
      appendix: forGm ? <PrintedKey plan={planOf(records, dungeon)} /> : undefined,
    };
  };
  return <MapPrintScreen back={`/tarot/${dungeon.id}`} edition={edition} />;
}
