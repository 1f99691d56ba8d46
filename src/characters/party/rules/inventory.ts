import { type Draft, type Outcome, type Records, sum } from '../../../engine';
import { Dependant, Item } from '../records';
import { type Creature, getCreature } from './creatures';
import { type Gear, gearName, gearText, gearWeight, plainGear, toHundredth } from './gear';
import { requireName } from './roster';

const COINS_PER_WEIGHT = 100;

export function weightCarried(gear: readonly Gear[], coins: number): number {
  const weights = gear.filter(({ quantity }) => quantity > 0).map(gearWeight);
  return toHundredth(sum(weights)) + Math.floor(coins / COINS_PER_WEIGHT);
}

export interface Encumbrance {
  weight: number;
  load: number;
  /** Added to every roll. */
  penalty: 0 | -1;
  /** More than 2 over Load: a move fails unless weight is dropped first. */
  overloaded: boolean;
  /** What Dungeon World's Encumbrance move asks, if anything. */
  text: string | undefined;
}

export function encumbrance(
  records: Records,
  { id, coins, load }: Pick<Creature, 'id' | 'coins' | 'load'>,
): Encumbrance {
  const weight = weightCarried(records.where(Item, 'owner', id), coins);
  const overloaded = weight > load + 2;
  if (weight <= load) return { weight, load, penalty: 0, overloaded, text: undefined };
  // A mount makes no rolls.
  if (records.find(Dependant, id))
    return { weight, load, penalty: 0, overloaded, text: overloaded ? 'Far over Load.' : 'Over Load.' };
  const text = overloaded
    ? 'Far over Load: drop 1 weight and roll at −1, or fail.'
    : 'Over Load: −1 to rolls.';
  return { weight, load, penalty: -1, overloaded, text };
}

export function addItem(
  draft: Draft,
  { owner, name }: { owner: string; name: string },
): Outcome & { id: string } {
  const item = draft.add(Item, { owner, ...plainGear(requireName(name, 'item')) });
  return { text: `${getCreature(draft, owner).name} gained ${item.name}`, id: item.id };
}

/** An item's uses are those of the whole stack, so they follow its quantity. */
export function changeItem(draft: Draft, { id, ...patch }: { id: string } & Partial<Gear>): Outcome {
  const before = draft.get(Item, id);
  const scale = patch.quantity && before.quantity ? patch.quantity / before.quantity : 1;
  const item = draft.update(Item, id, { uses: Math.round(before.uses * scale), ...patch });
  return { text: `${getCreature(draft, item.owner).name}: ${gearText(item)}` };
}

export function dropItem(draft: Draft, id: string): Outcome {
  const item = draft.get(Item, id);
  draft.remove(Item, id);
  return { text: `${getCreature(draft, item.owner).name} dropped ${gearName(item)}` };
}
