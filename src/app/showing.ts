import { effect, signal } from '@preact/signals';
import { history } from '../ui/navigation';
import { features } from './features';
import { HomeScreen } from './home/home-screen';
import type { Showing } from './router';

const HOME: Showing = { path: '/', tab: 'table', params: {}, Screen: HomeScreen };

/** The home screen does not wait for the router. */
export const showing = signal(history.location.pathname === '/' ? HOME : undefined);

export function followAddress(): void {
  import('./router').then(
    ({ startRouter }) => {
      const matched = startRouter([
        { path: '/', tab: 'table', screen: async () => ({ default: HomeScreen }) },
        ...features.flatMap(({ routes }) => routes),
      ]);
      effect(() => {
        showing.value = matched() ?? showing.peek();
      });
    },
    (error: unknown) => (showing.value = { path: history.location.pathname, params: {}, error }),
  );
}
