import type { VNode } from 'preact';
import type { IconName } from '../../engine/icon-name';
import { records } from '../../store/client';
import { Tap } from '../../ui/button';
import type { Tab } from '../../ui/feature';
import { Icon } from '../../ui/icon';
import { address } from '../../ui/navigation';
import { isPlayer } from '../../ui/role';
import { traySheet } from '../../ui/tray';

export function Tabs({ current }: { current: Tab | undefined }): VNode {
  const player = isPlayer.value;
  // A player's tabs are single screens, and all else is about the villagers.
  const here = /^\/(rules|muster|share)/.exec(address.value.pathname)?.[0] ?? '/';
  const link = (tab: Tab, label: string, icon: IconName, to: string): VNode => (
    <Tap to={to} current={player ? to === here : tab === current}>
      <Icon name={icon} />
      {label}
    </Tap>
  );
  return (
    <nav class="tabs" aria-label="Tools">
      {player
        ? link('party', 'Villagers', 'gi:three-friends', '/')
        : link('table', 'Table', 'gi:candle-light', '/')}
      {player
        ? link('table', 'Moves', 'gi:open-book', '/rules')
        : link('party', 'Party', 'gi:three-friends', '/party')}
      <Tap
        class="tabs-dice"
        label="Dice"
        current={current === 'dice'}
        onClick={() => current === 'dice' || traySheet.open()}
      >
        <Icon name="gi:rolling-dices" />
      </Tap>
      {player
        ? link('road', 'Muster', 'gi:pitchfork', '/muster')
        : link('dungeon', 'Dungeon', 'gi:dungeon-gate', '/dungeons')}
      {player
        ? link('road', 'Share', 'gi:trade', '/share')
        : link('road', 'Road', 'gi:boots', records.underWay('chase') ? '/chase' : '/travel')}
    </nav>
  );
}
