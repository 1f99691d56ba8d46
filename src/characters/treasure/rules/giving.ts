import { counted, type Draft, listed, type Outcome, refuse, sum } from '../../../engine';
import { Item, Party } from '../../party/records';
import { type Creature, creaturesIn, getCreature } from '../../party/rules/creatures';
import { addCoins } from '../../party/rules/giving';
import { encumbrance } from '../../party/rules/inventory';
import { activeParty } from '../../party/rules/parties';
import { Hoard } from '../records';
import { requireUntaken } from './finding';
import { findsIn } from './loot';

/** To one character or follower, or with no `to` shared among the living characters. Rations go to the party's stock either way. */
export function giveLoot(draft: Draft, { id, to }: { id: string; to?: string }): Outcome {
  const finds = findsIn(requireUntaken(draft.get(Hoard, id)));
  const party = activeParty(draft) ?? refuse('There is no party to take it yet.');
  const takers = creaturesIn(draft, party.id).filter((one) =>
    to ? one.id === to : one.type === 'character',
  );
  const [first = refuse('There is no one alive to take it.')] = takers;
  const coins = sum(finds.map((find) => find.coins));
  const rations = sum(finds.map((find) => find.rations));
  takers.forEach((taker, index) => {
    const share = Math.floor(coins / takers.length) + Number(index < coins % takers.length);
    addCoins(draft, taker.id, share);
  });
  draft.update(Party, party.id, { rations: party.rations + rations });
  const spareLoad = (taker: Creature): number => {
    const { load, weight } = encumbrance(draft, getCreature(draft, taker.id));
    return load - weight;
  };
  const things = finds
    .flatMap(({ gear }) => gear)
    .map((gear) => {
      const owner = takers.reduce((best, taker) => (spareLoad(taker) > spareLoad(best) ? taker : best));
      draft.add(Item, { ...gear, owner: owner.id });
      return to ? gear.name : `${gear.name} (${owner.name})`;
    });
  const takenBy = to ? first.name : party.name;
  draft.update(Hoard, id, { takenBy });
  const all = [coins && counted(coins, 'coin'), rations && counted(rations, 'ration'), ...things];
  return { text: `${takenBy} took: ${listed(all.filter(Boolean).map(String)) || 'nothing to carry'}` };
}
