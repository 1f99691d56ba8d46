import { Character, Party } from '../../../characters';
import { counted, type Draft, type Outcome, type Records, refuse } from '../../../engine';
import { Steading } from '../records';
import { steadingName, tagsOf } from './steadings';

/** Rations are sold in bundles, and this is the usual price in coins. */
export const RATION_BUNDLE = { rations: 5, price: 3 };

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
  const { name, coins, party } = draft.get(Character, buyer);
  const [cost, rations] = [bundles * price, bundles * RATION_BUNDLE.rations];
  if (bundles < 1 || price < 0) refuse('Buy at least 1 bundle, for 0 coins or more.');
  if (cost > coins) refuse(`That costs ${counted(cost, 'coin')}, and ${name} has ${coins}.`);
  draft.update(Character, buyer, { coins: coins - cost });
  draft.update(Party, party, { rations: draft.get(Party, party).rations + rations });
  return {
    text: `${name} bought ${rations} rations in ${steadingName(draft, steading)} for ${counted(cost, 'coin')}`,
  };
}
