import type { VNode } from 'preact';
import { Choice } from '../choice';
import { param } from '../navigation';
import { PrintButton, PrintedPage, PrintOnly } from '../print';
import { Screen } from '../screen';
import { ExportButtons } from './export';
import './map.css';

const audience = param('for');

export interface MapEdition {
  title: string;
  /** Draws the whole map as an `<svg>`, on its usual background or on the colour given. */
  draw: (background?: string) => VNode;
  /** Printed after the map. */
  appendix?: VNode;
}

/** Prints or saves the GM's or the players' edition of a map. */
export function MapPrintScreen({
  back,
  edition,
}: {
  back: string;
  edition: (forGm: boolean) => MapEdition;
}): VNode {
  const forGm = audience.value !== 'players';
  const { title, draw, appendix } = edition(forGm);
  return (
    <Screen title="Print or export" back={back} dock={<PrintButton hint={appendix && 'with key'} />}>
      <Choice
        label="Whose map"
        hideLabel
        options={[
          ['gm', 'GM’s'],
          ['players', 'Players’'],
        ]}
        value={forGm ? 'gm' : 'players'}
        onChoose={audience.set}
      />
      <div class="cluster">
        <ExportButtons title={title} drawing={draw} />
      </div>
      {draw()}
      <PrintOnly>
        <PrintedPage>{draw('#fff')}</PrintedPage>
        {appendix}
      </PrintOnly>
    </Screen>
  );
}
