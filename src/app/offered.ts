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
