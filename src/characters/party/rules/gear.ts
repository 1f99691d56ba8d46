import type { GearEntry } from '../../../content/dungeon-world/equipment/entry';
import { counted, type Fields } from '../../../engine';
import type { Item } from '../records';

export type Gear = Omit<Fields<Item>, 'owner'>;

/** One thing that does not run out. */
export function plainGear(name: string, weight = 0, tags: readonly string[] = []): Gear {
  return { name, quantity: 1, tags, weight, weighedEach: true, uses: 0 };
}

/** Some of a catalogue's entry, unused. */
export function gearFromEntry({ name, weight, tags, unit, uses = 0 }: GearEntry, quantity = 1): Gear {
  return {
    ...plainGear(name, weight, tags),
    quantity,
    uses: uses * quantity,
    ...(unit && { unit, usesEach: uses }),
  };
}

/** "Pitchfork", "3 goats". */
export function gearName({ name, plural, quantity }: Gear): string {
  return quantity === 1 ? name : `${quantity} ${plural ?? name}`;
}

/** Its uses, or for a thing that has none, how many there are. */
export function usesLeft({ unit, uses, quantity }: Gear): number {
  return unit && quantity > 0 ? uses : quantity;
}

/** Armor, a shield, or anything else that works only while it is worn. */
export function isWearable({ tags }: Gear): boolean {
  return tags.some((tag) => /^(worn|clumsy|\+?\d+ ?armou?r)$/i.test(tag));
}

/** So that ten things of 0.1 weigh 1. */
export function toHundredth(weight: number): number {
  return Math.round(weight * 100) / 100;
}

export function gearWeight({ weight, weighedEach, quantity }: Gear): number {
  return weighedEach ? toHundredth(weight * quantity) : weight;
}

const UNIT_NOUNS = { uses: ['use', 'uses'], rations: ['ration', 'rations'], ammo: ['ammo', 'ammo'] } as const;

/** "close, reach, 1 wt". */
export function gearDetails(gear: Gear): string {
  const noun = gear.unit && UNIT_NOUNS[gear.unit];
  const uses = noun ? [counted(gear.uses, noun[0], noun[1]) + (gear.quantity > 1 ? ' in all' : '')] : [];
  return [
    ...gear.tags.filter((tag) => !(gear.stowed && tag === 'worn')),
    ...(gear.stowed ? ['not in use'] : []),
    ...uses,
    `${gearWeight(gear)} wt`,
  ].join(', ');
}

export function gearText(gear: Gear): string {
  return `${gearName(gear)} (${gearDetails(gear)})`;
}
