import type { VNode } from 'preact';
import { records } from '../../../store/client';
import { Choice } from '../../../ui/choice';
import type { ScreenProps } from '../../../ui/feature';
import { ExportButtons } from '../../../ui/map/export';
import { param } from '../../../ui/navigation';
import { Page, PrintButton, Printed } from '../../../ui/print';
import { Screen } from '../../../ui/screen';
import { gmChart, mapNamed, playersChart, routeTo } from '../rules/chart';
import { INK, Ink, PAPER } from './ink';
import './world.css';

const version = param('for');

export default function PrintScreen({ params }: ScreenProps): VNode {
  const map = mapNamed(params.id);
  const forGm = version.value !== 'players';
  const chart = (forGm ? gmChart : playersChart)(records, map);
  const { title } = chart;
  const plate = (paper = PAPER): VNode => (
    <svg class="world-plate" viewBox="-40 -100 1080 1140" role="img" aria-label={title}>
      <rect x={-40} y={-100} width={1080} height={1140} fill={paper} />
      <text
        x={500}
        y={-36}
        text-anchor="middle"
        font-family="Alegreya, Georgia, serif"
        font-weight={700}
        font-size={Math.min(48, 1500 / title.length)}
        fill={INK}
      >
        {title}
      </text>
      <Ink chart={chart} unit={1.35} name={paper.slice(1)} />
    </svg>
  );
  return (
    <Screen
      title="Print or export"
      back={routeTo(map)}
      dock={
        <>
          <ExportButtons title={title} drawing={plate} />
          <PrintButton hint="A4 or Letter" />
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
        <Page>{plate('#fff')}</Page>
      </Printed>
    </Screen>
  );
}
