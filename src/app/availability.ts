import { type Feature, isPlayer } from '../ui';
import { features } from './features';

type Part = keyof NonNullable<Feature['players']>;

/** Whether this device has a route, slot or sheet. A player's has only what a feature lists under `players`. */
export function isAvailable(part: Part, name: string, from = features): boolean {
  return (
    !isPlayer.value || from.some(({ players }) => players?.[part]?.some((marked: string) => marked === name))
  );
}
