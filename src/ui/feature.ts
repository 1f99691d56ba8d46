import type { ComponentType } from 'preact';
import type { IconName } from '../engine/icon-name';

export type Tab = 'table' | 'party' | 'dice' | 'dungeon' | 'road';
export type Loader<Props = { id: string }> = () => Promise<{ default: ComponentType<Props> }>;

export interface ScreenProps {
  /** The route's `$name` parts. */
  params: Record<string, string>;
}

/** What a feature's `feature.ts` exports as `feature`. It is part of the shell, so it imports only types. */
export interface Feature {
  /** A `cover` is held up to the players: the shell draws nothing round it, not even the last step. */
  routes: { path: string; tab: Tab; playerFacing?: true; screen: Loader<ScreenProps> }[];
  /** Tiles on the home screen, lowest `order` first. What a tab opens has none. */
  tools?: { label: string; icon: IconName; to: string; order: number }[];
  /** Parts of other features' screens, lowest `order` first. With a `kind`, one loads once there is such a record. */
  panels?: { slot: SlotName; order: number; kind?: string; panel: Loader }[];
  /** Sheets that open over any screen: `sheet(name).open(id)`. */
  sheets?: Record<string, Loader>;
  /** What a player's device has too: routes (with their tiles), panels by slot, and sheets. The rest is the GM's. */
  players?: { routes?: string[]; slots?: SlotName[]; sheets?: string[] };
}

/** `move-roll` is above a move's roll (`move@character`). `roll` is in a dock, for the last roll, and `player` is beside a player's name. `result` is the buttons that follow from a table's result. `home` is what is in play, and `player-home` is the same on a player's device. `party` is above the members, `party-below` under them, `follower` on a follower's sheet, and `character` is on one's sheet. */
export type SlotName =
  | 'move-roll'
  | 'move-result'
  | 'result'
  | 'roll'
  | 'player'
  | 'home'
  | 'player-home'
  | 'session-end'
  | 'party'
  | 'world-guide'
  | 'world-menu'
  | 'place'
  | 'dungeon-bar'
  | 'dungeon-menu'
  | 'party-menu'
  | 'party-below'
  | 'follower'
  | 'character'
  | 'road-strip'
  | 'journey-ends'
  | 'place'
  | 'journey'
  | 'journey-setup';
