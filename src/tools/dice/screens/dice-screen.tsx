import type { VNode } from 'preact';
import { Screen } from '../../../ui';
import { Tray, TrayDock } from './tray';

export default function DiceScreen(): VNode {
  return (
    <Screen title="Dice" dock={<TrayDock />}>
      <Tray />
    </Screen>
  );
}
