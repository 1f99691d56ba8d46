import type { Boost } from '../../../content/dungeon-world/spells/casting';

/** Doubled effects throw twice the dice, and maximized ones throw none. */
export function boostedDice(dice: string, boost: Boost | undefined): string {
  return dice.replace(/(\d+)d(\d+)/g, (pool, count, sides) => {
    if (boost === 'maximized') return String(count * sides);
    return boost === 'doubled' ? `${2 * count}d${sides}` : pool;
  });
}

export function boostedAmount(amount: number, boost: Boost | undefined): number {
  return boost === 'doubled' ? 2 * amount : amount;
}
