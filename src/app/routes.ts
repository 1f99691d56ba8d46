import { history, isPlayer } from '../ui';
import { isAvailable } from './availability';
import { features } from './features';
import { HomeScreen } from './home/home-screen';
import { createRouter, type Router } from './router';
import { preloadHomeCards, withPanels } from './shell/panels';

export const router: Router = createRouter(
  [
    {
      path: '/',
      tab: 'table',
      async screen() {
        preloadHomeCards();
        return { default: HomeScreen };
      },
    },
    ...features
      .flatMap(({ routes = [] }) => routes)
      .map((route) => ({ ...route, screen: withPanels(route.screen, route.preload) })),
  ],
  history,
);

/** Whether this device has the screen at an address. */
export function hasScreen(to: string): boolean {
  if (!isPlayer.value) return true;
  const [pathname = ''] = to.split('?');
  return pathname === '/' || isAvailable('routes', router.match(pathname)?.path ?? '');
}
