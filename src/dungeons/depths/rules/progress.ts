import { counted, type IconName, promptOf, type Records, sum } from '../../../engine';
import { Area, type Depths, Theme } from '../records';

export function themesOf(records: Records, dungeon: string): Theme[] {
  return records.where(Theme, 'dungeon', dungeon);
}

/** In the order in which they were found. */
export function areasOf(records: Records, dungeon: string): Area[] {
  return records.where(Area, 'dungeon', dungeon);
}

/** "3. Crypt". `areas` are all of its dungeon's. */
export function areaTitle(areas: readonly Area[], { id, name }: Area): string {
  return `${areas.findIndex((other) => other.id === id) + 1}. ${name}`;
}

export function areasBeside(areas: readonly Area[], { id, from }: Area): Area[] {
  return areas.filter((other) => other.id === from || other.from === id);
}

export function openThemes(records: Records, dungeon: string): Theme[] {
  return themesOf(records, dungeon).filter(({ marked, boxes }) => marked < boxes);
}

export function isExplored(records: Records, dungeon: string): boolean {
  return openThemes(records, dungeon).length === 0;
}

export function listingOf(
  records: Records,
  { id, name, foundation }: Depths,
): { icon: IconName; title: string; detail: string; to: string } {
  const found = areasOf(records, id).length;
  const left = sum(openThemes(records, id).map(({ boxes, marked }) => boxes - marked));
  const progress = left > 0 ? `${counted(left, 'theme box', 'theme boxes')} left` : 'fully explored';
  return {
    icon: 'gi:cave-entrance',
    title: name,
    detail: found > 0 ? `${counted(found, 'area')} · ${progress}` : promptOf(foundation),
    to: `/depths/${id}`,
  };
}
