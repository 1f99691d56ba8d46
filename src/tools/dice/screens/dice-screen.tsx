import type { VNode } from 'preact';
import { Screen } from '../../../ui/screen';
import { Tray, TrayDock } from './tray';

export default function DiceScreen(): VNode {
  return (
    <Screen title="Dice" dock={<TrayDock />}>
      <Tray />
    </Screen>
  );
}
