import { Character, Party, pay, priceOf } from '../../../characters';
import { DUNGEON_RATIONS } from '../../../content/dungeon-world/equipment/mundane';
import { counted, type Draft, type Market, type Outcome, type Records, refuse } from '../../../engine';
import { Steading } from '../records';
import { steadingName, tagsOf } from './steadings';

export const RATIONS_A_BUNDLE: number = DUNGEON_RATIONS.uses;

/** A Need that Trade meets raises no price. */
export function marketOf(records: Records, id: string): Market {
  const { prosperity, defenses } = records.get(Steading, id);
  const tags = tagsOf(records, id);
  const trades = tags.some(({ name }) => name === 'Trade');
  return {
    name: steadingName(records, id),
    prosperity,
    defenses,
    tags: tags.filter(({ supplied }) => !(supplied && trades)),
  };
}

/** Of one bundle, by the steading's tags. */
export function rationPrice(records: Records, steading: string): number {
  return priceOf(DUNGEON_RATIONS, {
    market: records.find(Steading, steading) && marketOf(records, steading),
  });
}

/** As `name:amount`, the form that the move sheet reads from its address. */
export function supplyBonus(records: Records, steading: string): string {
  return tagsOf(records, steading).some(({ name }) => name === 'Market') ? 'Market:1' : '';
}

/** Each depends on who is sought, so the Recruit sheet offers them to tick. */
export function recruitBonuses(records: Records, steading: string): string {
  const bonuses = tagsOf(records, steading).flatMap(({ name, argument }) => {
    const guild = argument.replace(/[:;]/g, ' ').slice(0, 50) || 'its trade';
    const sought = ({ Arcane: 'an adept', Divine: 'a priest', Guild: guild } as Record<string, string>)[name];
    return sought ? `${name}, for ${sought}:1` : [];
  });
  return [...new Set(bonuses)].join(';');
}

export function buyRations(
  draft: Draft,
  { steading, buyer, bundles, price }: { steading: string; buyer: string; bundles: number; price: number },
): Outcome {
  if (draft.get(Steading, steading).type === 'ghost town')
    refuse(`${steadingName(draft, steading)} is a ghost town, so no one sells rations there.`);
  const { name, party } = draft.get(Character, buyer);
  const [cost, rations] = [bundles * price, bundles * RATIONS_A_BUNDLE];
  if (bundles < 1 || price < 0) refuse('Buy at least 1 bundle, for 0 coins or more.');
  pay(draft, { id: buyer, coins: cost });
  draft.update(Party, party, { rations: draft.get(Party, party).rations + rations });
  return {
    text: `${name} bought ${rations} rations in ${steadingName(draft, steading)} for ${counted(cost, 'coin')}`,
  };
}
