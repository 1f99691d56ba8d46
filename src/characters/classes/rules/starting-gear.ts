import {
  type Bundle,
  STARTING_GEAR,
  type StartingItem,
} from '../../../content/dungeon-world/classes/starting-gear';
import { findGearEntry } from '../../../content/dungeon-world/equipment/catalogue';
import { type Chance, type Draft, listed, range, refuse, shuffled, sum } from '../../../engine';
import { Character, Item } from '../../party/records';
import { type Gear, gearFromEntry, gearName, gearWeight, plainGear } from '../../party/rules/gear';

/** By each choice's label, the places of the options taken. */
export type GearPicks = Readonly<Record<string, readonly number[]>>;

function gearOf({ name, entry, quantity, weight, tags }: StartingItem): Gear {
  if (weight !== undefined) return plainGear(name, weight, tags);
  const listing = findGearEntry(entry ?? name) ?? refuse(`${name} is not in the catalogue.`);
  return { ...gearFromEntry(listing, quantity), ...(entry && { name, entry }) };
}

export function bundleName({ items, coins }: Bundle): string {
  return listed([...items.map(gearOf).map(gearName), ...(coins ? [`${coins} coins`] : [])]);
}

/** "close, +1 damage, 3 wt". */
export function bundleDetails({ items }: Bundle): string {
  const gear = items.map(gearOf);
  const weight = sum(gear.map(gearWeight));
  const tags = gear.flatMap((one) => one.tags).filter((tag) => !['worn', 'ration', 'slow'].includes(tag));
  return [...new Set(tags), ...(weight > 0 ? [`${weight} wt`] : [])].join(', ');
}

/** Gives a class's gear, rolling the choices left open. Returns what was chosen. */
export function giveStartingGear(
  draft: Draft,
  { id, playbook, picks }: { id: string; playbook: string; picks: GearPicks },
  chance: Chance,
): string[] {
  const { given, choices } = STARTING_GEAR[playbook] ?? refuse('That class has no starting gear.');
  const chosen = choices.flatMap(({ label, picks: allowed, options }) => {
    const places = new Set([...(picks[label] ?? []), ...shuffled(chance, range(0, options.length - 1))]);
    return [...places].flatMap((place) => options[place] ?? []).slice(0, allowed);
  });
  const bundles = [given, ...chosen];
  const stacks = new Map<string, StartingItem>();
  for (const item of bundles.flatMap(({ items }) => items))
    stacks.set(item.name, {
      ...item,
      quantity: (stacks.get(item.name)?.quantity ?? 0) + (item.quantity ?? 1),
    });
  for (const item of stacks.values()) draft.add(Item, { owner: id, ...gearOf(item) });
  const coins = draft.get(Character, id).coins + sum(bundles.map((bundle) => bundle.coins ?? 0));
  draft.update(Character, id, { coins });
  return chosen.map(bundleName);
}
