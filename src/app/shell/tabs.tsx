import type { VNode } from 'preact';
import type { IconName } from '../../engine/icon-name';
import { records } from '../../store/client';
import { Tap } from '../../ui/button';
import type { Tab } from '../../ui/feature';
import { Icon } from '../../ui/icon';
import { traySheet } from '../../ui/tray';

export function Tabs({ current }: { current: Tab | undefined }): VNode {
  const link = (tab: Tab, label: string, icon: IconName, to: string): VNode => (
    <Tap to={to} current={tab === current}>
      <Icon name={icon} />
      {label}
    </Tap>
  );
  return (
    <nav class="tabs" aria-label="Tools">
      {link('table', 'Table', 'gi:candle-light', '/')}
      {link('party', 'Party', 'gi:three-friends', '/party')}
      <Tap
        class="tabs-dice"
        label="Dice"
        current={current === 'dice'}
        onClick={() => current === 'dice' || traySheet.open()}
      >
        <Icon name="gi:rolling-dices" />
      </Tap>
      {link('dungeon', 'Dungeon', 'gi:dungeon-gate', '/dungeons')}
      {link('road', 'Road', 'gi:boots', records.underWay('chase') ? '/chase' : '/travel')}
    </nav>
  );
}
