import type { Feature } from '../ui/feature';
import { isPlayer } from '../ui/role';
import { features } from './features';

type Part = keyof NonNullable<Feature['players']>;

/** The one filter between the features and a player's device. What is not marked is the GM's. */
export function offered(part: Part, name: string, among = features): boolean {
  return (
    !isPlayer.value || among.some(({ players }) => players?.[part]?.some((marked: string) => marked === name))
  );
}

const routes = features.flatMap((feature) => feature.routes);

/** The route at a path, known before its screen loads. One with no `$name` part wins, as in the router. */
export function routeAt(asked: string): Feature['routes'][number] | undefined {
  const sameStart = (path: string): boolean => asked.startsWith(path.split('$')[0] as string);
  return (
    routes.find(({ path }) => path === asked) ??
    routes.find(
      ({ path }) => sameStart(path) && new RegExp(`^${path.replace(/\$\w*/g, '[^/]+')}$`).test(asked),
    )
  );
}

/** Whether this device has the screen at an address. */
export function reaches(to: string): boolean {
  if (!isPlayer.value) return true;
  const [asked = ''] = to.split('?');
  return asked === '/' || offered('routes', routeAt(asked)?.path ?? '');
}
