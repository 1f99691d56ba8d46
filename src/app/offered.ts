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

const paths = features.flatMap(({ routes }) => routes.map(({ path }) => path));

/** Whether this device has the screen at an address. A route with no `$name` part wins, as in the router. */
export function reaches(to: string): boolean {
  if (!isPlayer.value) return true;
  const [asked = ''] = to.split('?');
  const route = paths.includes(asked)
    ? asked
    : paths.find((path) => new RegExp(`^${path.replace(/\$\w*/g, '[^/]+')}$`).test(asked));
  return asked === '/' || offered('routes', route ?? '');
}
