import type { VNode } from 'preact';
import type { IconName } from '../../engine';
import { Icon, isPlayer, menuSheet, Pressable, places, type Route, sheet, traySheet } from '../../ui';
import { hasScreen } from '../routes';
import { scrollingParts } from './keep-place';
import { LinkSlot } from './panels';

const GM_TOPS = { table: '/', party: '/party', dice: '/dice', dungeon: '/dungeons', road: '/travel' };
/** A player's tabs are single screens. Every other screen belongs to their first tab. */
const PLAYER_TOPS = ['/rules', '/muster', '/share', '/dice'];

/** The path of the top screen of a route's tab. The players' view of a map is in no tab. */
export function tabOf(route: Route | undefined): string | undefined {
  if (!route || route.playerFacing) return undefined;
  return isPlayer.value ? (PLAYER_TOPS.find((path) => path === route.path) ?? '/') : GM_TOPS[route.tab];
}

function scrollToTop(): void {
  for (const part of scrollingParts()) part.scrollTop = 0;
}

/** A tab reopens its last screen. The open tab leads to its top. Dice, Search and More open over the screen. */
export function Tabs({ route }: { route: Route | undefined }): VNode {
  const open = tabOf(route);
  const link = (label: string, icon: IconName, top: string): VNode => (
    <Pressable
      to={
        top === open ? top : (places().find(({ tab, path }) => tab === top && hasScreen(path))?.path ?? top)
      }
      resumes={top !== open}
      current={top === open}
      onClick={() => route?.path === top && scrollToTop()}
    >
      <Icon name={icon} />
      {label}
    </Pressable>
  );
  const player = isPlayer.value;
  return (
    <nav class="tabs" aria-label="Tools">
      {player ? link('Characters', 'gi:three-friends', '/') : link('Table', 'gi:candle-light', '/')}
      {player ? link('Moves', 'gi:open-book', '/rules') : link('Party', 'gi:three-friends', '/party')}
      {player ? link('Muster', 'gi:pitchfork', '/muster') : link('Dungeon', 'gi:dungeon-gate', '/dungeons')}
      {player ? link('Share', 'gi:trade', '/share') : link('Road', 'gi:boots', '/travel')}
      <Pressable
        class="tabs-dice"
        current={open === '/dice'}
        onClick={() => open === '/dice' || traySheet.open()}
      >
        <Icon name="gi:rolling-dices" />
        Dice
      </Pressable>
      <Pressable onClick={() => sheet('search').open()}>
        <Icon name="search" />
        Search
      </Pressable>
      <Pressable onClick={() => menuSheet.open()}>
        <Icon name="more" />
        More
      </Pressable>
      <LinkSlot name="link-state" id="tabs" />
    </nav>
  );
}
