import { useEffect, useState } from 'preact/hooks';
import { useLate } from '../../../ui/later';

let awaited: string | undefined;

export function markJustDealt(dungeon: string): void {
  awaited = dungeon;
}

/** True on the first showing after a deal, so that coming back to a map does not deal it out again. */
export function useJustDealt(dungeon?: string): boolean {
  const [fresh] = useState(awaited === dungeon);
  useEffect(() => {
    awaited = undefined;
  }, []);
  return fresh;
}

/** False in the first frame after a deal, which has only what can be read before the cards fly in. */
export function useDrawn(dungeon?: string): boolean {
  return useLate(true, !useJustDealt(dungeon));
}
