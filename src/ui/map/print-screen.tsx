import type { VNode } from 'preact';
import { Choice } from '../choice';
import { param } from '../navigation';
import { PrintButton, Printed, PrintedPage } from '../print';
import { Screen } from '../screen';
import { ExportButtons } from './export';
import './map.css';

const version = param('for');

export interface Edition {
  title: string;
  /** The whole sheet, as an `<svg>`, on its own paper or on the colour given. */
  plate: (paper?: string) => VNode;
  /** Printed after the map. */
  appendix?: VNode;
}

/** Prints or saves the GM's or the players' edition of a map. */
export function MapPrintScreen({
  back,
  edition,
}: {
  back: string;
  edition: (forGm: boolean) => Edition;
}): VNode {
  const forGm = version.value !== 'players';
  const { title, plate, appendix } = edition(forGm);
  return (
    <Screen
      title="Print or export"
      back={back}
      dock={
        <>
          <ExportButtons title={title} drawing={plate} />
          <PrintButton hint={appendix && 'with key'} />
        </>
      }
    >
      <Choice
        label="Whose map"
        bare
        options={[
          ['gm', 'GM’s'],
          ['players', 'Players’'],
        ]}
        value={forGm ? 'gm' : 'players'}
        onChoose={version.set}
      />
      {plate()}
      <Printed>
        <PrintedPage>{plate('#fff')}</PrintedPage>
        {appendix}
      </Printed>
    </Screen>
  );
}
