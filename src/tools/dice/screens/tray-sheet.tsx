import type { VNode } from 'preact';
import { Sheet, traySheet } from '../../../ui';
import { Tray, TrayDock } from './tray';

export default function TraySheet(): VNode {
  return (
    <Sheet of={traySheet} title="Dice" wide dock={<TrayDock />}>
      <Tray />
    </Sheet>
  );
}
