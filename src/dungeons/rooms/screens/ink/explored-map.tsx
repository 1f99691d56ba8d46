import type { VNode } from 'preact';
import type { Picture } from '../../../../engine';
import { type Camera, EmptyState, MapNames, Viewport } from '../../../../ui';
import type { Chart } from '../../rules/chart';
import type { Circle } from '../../rules/paper';
import { InkMap } from './ink-map';
import { PinMap } from './pin-map';
import './ink.css';

interface ExploredMapProps {
  chart: Chart;
  camera: Camera;
  picture?: Picture;
  /** The parts of the picture to draw, if not all. */
  within?: readonly Circle[];
}

export function ExploredMap({ chart, camera, picture, within }: ExploredMapProps): VNode {
  return chart.chambers.length === 0 ? (
    <EmptyState icon="gi:torch" title="All is dark">
      Rooms appear here as the party enters them.
    </EmptyState>
  ) : (
    <>
      <Viewport camera={camera} label="Map" centresOnTap>
        <svg class="tarot-drawing" aria-hidden="true">
          {picture ? <PinMap chart={chart} picture={picture} within={within} /> : <InkMap chart={chart} />}
        </svg>
      </Viewport>
      <MapNames class="tarot-seen-rooms" names={chart.chambers.map(({ numeral, name }) => [numeral, name])} />
    </>
  );
}
