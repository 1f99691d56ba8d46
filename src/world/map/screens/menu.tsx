import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { editSingleton } from '../../../engine';
import { act, localSignal, records } from '../../../store';
import { MenuRow, Row, ShowToTableRow, Slot, Toggle } from '../../../ui';
import { World } from '../../places/records';
import { pictureSheet } from './picture-sheet';

export const showLinks: Signal<boolean> = localSignal('world-ties', false);

export function MapMenu({ map }: { map: string }): VNode {
  const { hexes } = records.one(World);
  return (
    <>
      <ShowToTableRow type="land" id={map} />
      <Slot name="world-menu" id={map} />
      <Row icon="gi:spyglass" title="Players’ view" to={`/world/${map || 'main'}/players`} />
      <Row icon="gi:scroll-unfurled" title="Print or export" to={`/world/${map || 'main'}/print`} />
      <MenuRow icon="gi:wood-frame" title="Your own picture" onClick={() => pictureSheet.open()} />
      {!map && (
        <>
          <Toggle
            label="Hex grid"
            on={hexes}
            onChange={(on) => act(editSingleton(World, { hexes: on }, `Hex grid ${on ? 'on' : 'off'}`))}
          />
          <Toggle
            label="Oath, Trade and Enmity"
            on={showLinks.value}
            onChange={(on) => (showLinks.value = on)}
          />
        </>
      )}
    </>
  );
}
