import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { editSingleton } from '../../../engine';
import { act, localSignal, records } from '../../../store';
import { Row, Slot, Toggle } from '../../../ui';
import { World } from '../../places/records';

export const showLinks: Signal<boolean> = localSignal('world-ties', false);

export function MapMenu({ map }: { map: string }): VNode {
  const { hexes } = records.one(World);
  return (
    <>
      <Slot name="world-menu" id={map} />
      <Row icon="gi:spyglass" title="Players’ view" to={`/world/${map || 'main'}/players`} />
      <Row icon="gi:scroll-unfurled" title="Print or export" to={`/world/${map || 'main'}/print`} />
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
