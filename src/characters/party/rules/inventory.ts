import { type Draft, type Outcome, type Records, refuse, same, sum } from '../../../engine';
import { Dependant, Item } from '../records';
import { type Creature, getCreature } from './creatures';
import { type Gear, gearName, gearText, gearWeight, plainGear, toHundredth, usesLeft } from './gear';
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
  const dependant = records.find(Dependant, id);
  if (weight <= load || dependant?.stash)
    return { weight, load, penalty: 0, overloaded: false, text: undefined };
  // A mount makes no rolls.
  if (dependant)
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

/** It joins a stack of the very same thing, if they have one. */
export function gainGear(draft: Draft, { owner, gear }: { owner: string; gear: Gear }): Outcome {
  const traits = ({ name, tags, weight, weighedEach, unit, usesEach, stowed }: Gear): unknown[] => [
    name,
    tags,
    weight,
    weighedEach,
    unit,
    usesEach,
    stowed,
  ];
  const stack = draft.where(Item, 'owner', owner).find((item) => same(traits(item), traits(gear)));
  if (stack)
    draft.update(Item, stack.id, { quantity: stack.quantity + gear.quantity, uses: stack.uses + gear.uses });
  else draft.add(Item, { ...gear, owner });
  return { text: `${getCreature(draft, owner).name} gained ${gearText(gear)}` };
}

/** Spends uses, or whole things if it has no uses. An emptied pack is thrown away, and its weight with it. */
export function spendUses(draft: Draft, { id, by = 1 }: { id: string; by?: number }): Outcome {
  const item = draft.get(Item, id);
  const { name, unit, usesEach, quantity } = item;
  const left = usesLeft(item) - by;
  if (left < 0)
    refuse(
      `That takes ${by} of ${name}, and there ${usesLeft(item) === 1 ? 'is' : 'are'} ${usesLeft(item)} left.`,
    );
  const packs = unit ? Math.min(quantity, usesEach ? Math.ceil(left / usesEach) : quantity) : left;
  if (packs === 0) draft.remove(Item, id);
  else draft.update(Item, id, { quantity: packs, ...(unit && { uses: left }) });
  return { text: `${getCreature(draft, item.owner).name} used ${name}: ${left || 'none'} left` };
}

export function setWorn(draft: Draft, { id, worn }: { id: string; worn: boolean }): Outcome {
  const { owner, name } = draft.update(Item, id, { stowed: worn ? undefined : true });
  return { text: `${getCreature(draft, owner).name} ${worn ? 'put on' : 'took off'} ${name}` };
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
