import { findGearEntry } from '../../../content/dungeon-world/equipment/catalogue';
import type { GearEntry } from '../../../content/dungeon-world/equipment/entry';
import { type Draft, joinSentences, type Outcome, refuse } from '../../../engine';
import { DeviceOwner } from '../../../tools';
import { Dependant } from '../../party/records';
import { type Creature, getCreature, requireActive } from '../../party/rules/creatures';
import { gearFromEntry } from '../../party/rules/gear';
import { encumbrance, gainGear } from '../../party/rules/inventory';
import { pay } from '../../party/rules/paying';
import { coinsText } from './listing';

export const PURCHASE_LIMIT = 99;

export interface Purchase {
  buyer: string;
  /** The entry's name. */
  name: string;
  /** For each one. At 0 it is a gift. */
  price: number;
  quantity?: number;
  /** The other characters make up what the buyer lacks. */
  pooled?: boolean;
}

function deliver(draft: Draft, { id, party }: Creature, entry: GearEntry, quantity: number): void {
  const { name, gives = 'item', group, coins = 0, load, rationsADay = 0 } = entry;
  if (gives === 'nothing') return;
  if (gives === 'item') {
    const gear = gearFromEntry(entry, quantity);
    gainGear(draft, {
      owner: id,
      gear: group === 'Hoards' ? { ...gear, tags: [`worth ${coinsText(coins)}`] } : gear,
    });
    return;
  }
  if (draft.one(DeviceOwner).table)
    refuse('That would belong to the whole party, so buy it on the GM’s device.');
  const sort =
    gives === 'stash'
      ? { stash: true as const }
      : rationsADay > 0
        ? { mount: true, load }
        : { vehicle: true as const, load };
  for (let made = 0; made < quantity; made++) draft.add(Dependant, { party, name, rationsADay, ...sort });
}

/** Takes the coins, and hands over whatever the entry gives. */
export function buy(draft: Draft, { buyer, name, price, quantity = 1, pooled }: Purchase): Outcome {
  const entry = findGearEntry(name) ?? refuse(`The shop has no “${name}”.`);
  const who = requireActive(draft, buyer);
  if (quantity < 1 || quantity > PURCHASE_LIMIT) refuse(`Buy from 1 to ${PURCHASE_LIMIT} at a time.`);
  const cost = price * quantity;
  const help = pay(draft, { id: buyer, coins: cost, pooled });
  deliver(draft, who, entry, quantity);
  const what = quantity > 1 ? `${entry.name} × ${quantity}` : entry.name;
  const purchase =
    cost > 0 ? `${who.name} bought ${what} for ${coinsText(cost)}` : `${who.name} was given ${what}`;
  const warning = encumbrance(draft, getCreature(draft, buyer)).text;
  return { text: help || warning ? joinSentences(purchase, help, warning) : purchase };
}
