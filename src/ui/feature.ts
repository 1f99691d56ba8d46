import type { ComponentType } from 'preact';
import type { IconName } from '../engine/icon-name';

export type Tab = 'table' | 'party' | 'dice' | 'dungeon' | 'road';
export type Loader<Props = object> = () => Promise<{ default: ComponentType<Props> }>;

export interface ScreenProps {
  /** The route's `$name` parts. */
  params: Record<string, string>;
}

/** What a feature's `feature.ts` exports as `feature`. It is part of the shell, so it imports only types. */
export interface Feature {
  routes: { path: string; tab: Tab; screen: Loader<ScreenProps> }[];
  /** Tiles on the home screen, lowest `order` first. */
  tools?: { label: string; icon: IconName; to: string; order: number }[];
  /** What the home screen shows of things in play. A card loads once there is a record of its kind. */
  cards?: { kind: string; order: number; card: Loader }[];
}
