import type { ComponentType } from 'preact';
import type { IconName } from '../engine';

export type Tab = 'table' | 'party' | 'dice' | 'dungeon' | 'road';
export type Loader<Props = { id: string }> = () => Promise<{ default: ComponentType<Props> }>;

export interface ScreenProps {
  /** The route's `$name` parts. */
  params: Record<string, string>;
}

export interface Route {
  path: string;
  /** What search calls it, if it has no tile or a fuller name. A route that needs an id has none. */
  title?: string;
  tab: Tab;
  /** The screen is shown to the players, so the shell draws nothing round it, not even the last step. */
  playerFacing?: true;
  /** In the wide layout both side panes show, unless the screen wants the room or is itself about the party. */
  sidePanes?: 'none' | 'reference';
  screen: Loader<ScreenProps>;
  /** Slots whose panels load before the screen is drawn. */
  preload?: SlotName[];
}

/** What a feature's `feature.ts` exports as `feature`. It is part of the shell, so it imports only types. */
export interface Feature {
  routes?: Route[];
  /** Tiles on the home screen, lowest `order` first. A screen that a tab opens needs none. With no `group`, it is the campaign's. */
  tools?: { label: string; icon: IconName; to: string; order: number; group?: 'play' | 'reference' }[];
  /** Parts of other features' screens, lowest `order` first. With a `kind`, one loads once there is such a record. */
  panels?: { slot: SlotName; order: number; kind?: string; preload?: SlotName[]; panel: Loader }[];
  /** Sheets that open over any screen: `sheet(name).open(id)`. */
  sheets?: Record<string, Loader>;
  /** What a player's device has too: routes (with their tiles), panels by slot, and sheets. The rest is the GM's. */
  players?: { routes?: string[]; slots?: SlotName[]; sheets?: string[] };
}

/**
 * The places where one feature shows panels from others. The feature that draws a `<Slot>` declares it:
 * `declare module '../../ui/feature' { interface Slots { 'my-slot': true } }`.
 */
// biome-ignore lint/suspicious/noEmptyInterface: the features add its members.
export interface Slots {}

export type SlotName = keyof Slots;
