import { capitalised, type Link, type Row, type Table } from '../../../engine';

/** The fields of the item that a villager starts with. */
interface StartingItem {
  name: string;
  plural?: string;
  quantity: number;
  tags: string[];
  weight: number;
  weighedEach: boolean;
  unit?: keyof typeof SINGULAR;
  uses: number;
}

/** One part of a villager's starting gear. Its `roll`, if any, gives a number or picks among other parts. */
export type KitPart = { text: string; roll?: Link } & ({ is: 'gear'; gear: StartingItem; rolled?: 'quantity' | 'uses' } | { is: 'coins' } | { is: 'cantrip' } | { is: 'choice'; table: Table<Kit> });

export interface Kit {
  parts: readonly KitPart[];
}

/** The key, in its row's rolls, of the part at this index. */
export function partKey(index: number): string {
  return `gear${index}`;
}

/** A row's text and further rolls, built from its parts. */
export function kitRow(parts: readonly KitPart[]): Pick<Row, 'text' | 'rolls'> {
  const rolls = parts.flatMap(({ roll }, index) => (roll ? [[partKey(index), roll] as const] : []));
  const text = parts.map((part, index) => part.text.replace('{}', `{${partKey(index)}}`)).join(', ');
  return { text: text || 'nothing', rolls: Object.fromEntries(rolls) };
}

function gearOf(name: string, weight: number, tags: string[]): StartingItem {
  return { name: capitalised(name), quantity: 1, tags, weight, weighedEach: false, uses: 0 };
}

export function item(name: string, weight: number, ...tags: string[]): KitPart {
  return { is: 'gear', text: name, gear: gearOf(name, weight, tags) };
}

/** A rolled number of things, whose weight is for each one or for the lot. */
export function several(dice: string, one: string, many: string, weight: number, per: 'each' | 'lot', ...tags: string[]): KitPart {
  const gear = { ...gearOf(one, weight, tags), plural: many, weighedEach: per === 'each' };
  return { is: 'gear', text: '{}', gear, rolled: 'quantity', roll: { dice, title: capitalised(many), unit: [one, many] } };
}

const SINGULAR = { uses: 'use', rations: 'ration', ammo: 'ammo' };

/** Something that runs out, after a fixed or a rolled number of uses. */
export function supply(name: string, uses: number | string, unit: keyof typeof SINGULAR, weight: number, ...tags: string[]): KitPart {
  const gear = { ...gearOf(name, weight, tags), unit };
  if (typeof uses === 'number') return { is: 'gear', text: `${name} (${uses} ${unit})`, gear: { ...gear, uses } };
  return { is: 'gear', text: `${name} ({})`, gear, rolled: 'uses', roll: { dice: uses, title: gear.name, unit: [SINGULAR[unit], unit] } };
}

export function coins(dice: string): KitPart {
  return { is: 'coins', text: '{}', roll: { dice, title: 'Coins', unit: ['coin', 'coins'] } };
}

export function oneOf(table: Table<Kit>): KitPart {
  return { is: 'choice', text: '{}', table, roll: { table: table.id } };
}
