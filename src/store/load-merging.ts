import { NotLoaded } from '../engine';

let loaded: typeof import('./merging') | undefined;

export async function loadMerging(): Promise<void> {
  loaded ??= await import('./merging');
}

export function merging(): NonNullable<typeof loaded> {
  if (!loaded) throw new NotLoaded(loadMerging());
  return loaded;
}
