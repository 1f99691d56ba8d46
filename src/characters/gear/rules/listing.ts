import type { GearEntry } from '../../../content/dungeon-world/equipment/entry';
import { grouped } from '../../../engine';
import { gearDetails, gearFromEntry } from '../../party/rules/gear';

export function coinsText(coins: number): string {
  return `${grouped(coins)} ${coins === 1 ? 'coin' : 'coins'}`;
}

/** As the book gives it: "14 coins less Charisma". Empty for a magic item. */
export function listPriceText({ coins, lessCharisma, share }: GearEntry): string {
  const parts = [coins !== undefined && coinsText(coins), share && `${share.percent}% of ${share.of}`];
  return parts.filter(Boolean).join(' + ') + (lessCharisma ? ' less Charisma' : '');
}

/** "close, 1 wt", or "Load 20". */
export function entryDetails(entry: GearEntry): string {
  const { gives = 'item', load } = entry;
  return {
    item: gearDetails(gearFromEntry(entry)),
    carrier: `Load ${load}`,
    stash: 'a place to keep gear',
    nothing: '',
  }[gives];
}

/** `entryDetails` as a list. */
export function entryTags(entry: GearEntry): string[] {
  return entryDetails(entry)
    .split(/, | · /)
    .filter(Boolean);
}
