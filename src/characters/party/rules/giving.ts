import { counted, type Draft, listed, type Outcome, type Records, refuse } from '../../../engine';
import { Character, Follower, Item } from '../records';
import { type Creature, getCreature } from './creatures';
import { bury } from './death';
import { gearName, gearText, toHundredth } from './gear';

function checkedReceiver(records: Records, to: string, from: string): Creature {
  const receiver = getCreature(records, to);
  if (to === from) refuse(`${receiver.name} has that already.`);
  if (receiver.state === 'dead') refuse(`${receiver.name} is dead.`);
  return receiver;
}

/** Takes a part off an item, with its share of the uses and the weight, and returns that part. */
function splitOff(draft: Draft, item: Item, quantity: number, uses: number): Item {
  const ofOne = item.quantity === 1;
  const share = ofOne ? uses / item.uses : quantity / item.quantity;
  const keepsWeight = item.weighedEach && !ofOne;
  const weight = keepsWeight ? item.weight : toHundredth(item.weight * share);
  draft.update(Item, item.id, {
    quantity: ofOne ? 1 : item.quantity - quantity,
    uses: item.uses - uses,
    weight: keepsWeight ? weight : toHundredth(item.weight - weight),
  });
  return { ...item, quantity, uses, weight };
}

/** How many parts an item can be given in: the things of a stack, or the uses of a single thing. */
export function partsOf({ quantity, unit, uses }: Item): number {
  return quantity === 1 && unit && uses > 1 ? uses : quantity;
}

/** The whole item, or `quantity` of its parts. */
export function giveItem(
  draft: Draft,
  { id, to, quantity }: { id: string; to: string; quantity?: number },
): Outcome {
  const item = draft.get(Item, id);
  const { name } = checkedReceiver(draft, to, item.owner);
  const route = `went from ${getCreature(draft, item.owner).name} to ${name}`;
  const parts = partsOf(item);
  if (quantity === undefined || quantity >= parts)
    return { text: `${gearName(draft.update(Item, id, { owner: to }))} ${route}` };
  if (quantity < 1) refuse('Give at least 1.');
  const part = splitOff(
    draft,
    item,
    Math.min(quantity, item.quantity),
    Math.ceil((item.uses * quantity) / parts),
  );
  const given = draft.add(Item, { ...part, owner: to });
  return { text: `${given.unit ? gearText(given) : gearName(given)} ${route}` };
}

/** Characters and followers hold coins. A mount does not. */
export function canHoldCoins({ type }: Creature): boolean {
  return type === 'character' || type === 'follower';
}

export function addCoins(draft: Draft, id: string, by: number): void {
  const holder = getCreature(draft, id);
  if (!canHoldCoins(holder)) refuse(`${holder.name} cannot hold coins.`);
  const kind = holder.type === 'character' ? Character : Follower;
  draft.update<Character | Follower>(kind, holder.id, { coins: holder.coins + by });
}

export function giveCoins(
  draft: Draft,
  { id, to, coins }: { id: string; to: string; coins: number },
): Outcome {
  const giver = getCreature(draft, id);
  const taker = checkedReceiver(draft, to, id);
  if (coins < 1) refuse('Give at least 1 coin.');
  if (coins > giver.coins) refuse(`${giver.name} has only ${counted(giver.coins, 'coin')}.`);
  addCoins(draft, id, -coins);
  addCoins(draft, to, coins);
  return { text: `${counted(coins, 'coin')} went from ${giver.name} to ${taker.name}` };
}

/** The names of all that someone carries, coins last. */
export function carriedNames(records: Records, { id, coins = 0 }: Character | Follower): string[] {
  return [...records.where(Item, 'owner', id).map(gearName), ...(coins > 0 ? [counted(coins, 'coin')] : [])];
}

/** Everything on a body goes to one of the living, and the body to the graveyard. */
export function lootBody(draft: Draft, { id, to }: { id: string; to: string }): Outcome {
  const body = draft.get(Character, id);
  const taken = carriedNames(draft, body);
  bury(draft, id);
  if (taken.length === 0) refuse(`There is nothing on ${body.name}.`);
  for (const item of draft.where(Item, 'owner', id)) giveItem(draft, { id: item.id, to });
  if (body.coins > 0) giveCoins(draft, { id, to, coins: body.coins });
  return { text: `${getCreature(draft, to).name} looted ${body.name}: ${listed(taken)}` };
}
