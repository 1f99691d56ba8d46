import { readLocal, store, writeLocal } from '../store';

/** How a screen was left. */
export interface Place {
  path: string;
  /** With its selections. */
  href?: string;
  /** The path of its tab's top screen. */
  tab?: string;
  /** Of each part that scrolls. */
  scroll?: number[];
}

const PLACES_KEPT = 40;

/** The open campaign's places, latest first. Another campaign's would name records that are not here. */
export function places(): Place[] {
  const kept = readLocal<{ campaign?: string; places?: Place[] }>('places', {});
  return (kept.campaign === store.campaign.peek() && kept.places) || [];
}

export function placeAt(path: string): Place | undefined {
  return places().find((place) => place.path === path);
}

export function rememberPlace(change: Place): void {
  const others = places().filter(({ path }) => path !== change.path);
  writeLocal('places', {
    campaign: store.campaign.peek(),
    places: [{ ...placeAt(change.path), ...change }, ...others].slice(0, PLACES_KEPT),
  });
}
