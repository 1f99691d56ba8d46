import type { VNode } from 'preact';
import type { IconName } from '../../engine';
import { records } from '../../store';
import { Icon, isPlayer, Pressable, type Route, type Tab, traySheet } from '../../ui';

/** A player's tabs are single screens. Every other screen belongs to their first tab. */
const PLAYER_TAB_PATHS = ['/rules', '/muster', '/share'];

export function Tabs({ route }: { route: Route | undefined }): VNode {
  const player = isPlayer.value;
  const playerPath = PLAYER_TAB_PATHS.find((path) => path === route?.path) ?? '/';
  const link = (tab: Tab, label: string, icon: IconName, to: string): VNode => (
    <Pressable to={to} current={player ? to === playerPath : tab === route?.tab}>
      <Icon name={icon} />
      {label}
    </Pressable>
  );
  return (
    <nav class="tabs" aria-label="Tools">
      {player
        ? link('party', 'Villagers', 'gi:three-friends', '/')
        : link('table', 'Table', 'gi:candle-light', '/')}
      {player
        ? link('table', 'Moves', 'gi:open-book', '/rules')
        : link('party', 'Party', 'gi:three-friends', '/party')}
      <Pressable
        class="tabs-dice"
        label="Dice"
        current={route?.tab === 'dice'}
        onClick={() => route?.tab === 'dice' || traySheet.open()}
      >
        <Icon name="gi:rolling-dices" />
      </Pressable>
      {player
        ? link('road', 'Muster', 'gi:pitchfork', '/muster')
        : link('dungeon', 'Dungeon', 'gi:dungeon-gate', '/dungeons')}
      {player
        ? link('road', 'Share', 'gi:trade', '/share')
        : link('road', 'Road', 'gi:boots', records.underWay('chase') ? '/chase' : '/travel')}
    </nav>
  );
}
