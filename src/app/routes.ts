import { history } from '../ui/navigation';
import { isPlayer } from '../ui/role';
import { features } from './features';
import { HomeScreen } from './home/home-screen';
import { offered } from './offered';
import { createRouter, type Router } from './router';

export const router: Router = createRouter(
  [
    { path: '/', tab: 'table', screen: async () => ({ default: HomeScreen }) },
    ...features.flatMap(({ routes }) => routes),
  ],
  history,
);

/** Whether this device has the screen at an address. */
export function reaches(to: string): boolean {
  if (!isPlayer.value) return true;
  const [pathname = ''] = to.split('?');
  return pathname === '/' || offered('routes', router.match(pathname)?.path ?? '');
}
