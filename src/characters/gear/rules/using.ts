import { entryOf } from '../../../content/dungeon-world/equipment/catalogue';
import {
  type Chance,
  type Draft,
  type Offer,
  type OfferChoice,
  type Outcome,
  type Records,
  refuse,
} from '../../../engine';
import type { EffectSource } from '../../moves/rules/effect-rule';
import { offersOf, takeOffer } from '../../moves/rules/effects';
import { Item } from '../../party/records';
import { getCreature, requireActive } from '../../party/rules/creatures';
import { spendUses } from '../../party/rules/inventory';

function effectSourceOf(records: Records, item: Item): EffectSource {
  const { id, party } = getCreature(records, item.owner);
  return { effects: entryOf(item)?.effects ?? [], party, who: id, taken: [] };
}

/** What one use of an item can do. */
export function offersOfItem(records: Records, item: Item): Offer[] {
  return offersOf(records, effectSourceOf(records, item));
}

/** Takes one of an item's effects, and spends what that costs. */
export function applyItem(
  draft: Draft,
  { id, choice }: { id: string; choice: OfferChoice },
  chance: Chance,
): Outcome {
  const item = draft.get(Item, id);
  if (requireActive(draft, item.owner).type === 'dependant')
    refuse(`Give ${item.name} to whoever will use it.`);
  const { spends = 1 } = entryOf(item) ?? {};
  const spent = spends > 0 ? spendUses(draft, { id, by: spends }).text : item.name;
  return { text: `${spent}. ${takeOffer(draft, effectSourceOf(draft, item), choice, chance).text}` };
}
