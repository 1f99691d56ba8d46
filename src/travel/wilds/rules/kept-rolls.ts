import type { Draft, Outcome, Records } from '../../../engine';
import { Journey } from '../../journey/records';
import { TravelRoll } from '../records';
import { picksLeft, travelRollOffers } from './effects';
import { travelMoveOf } from './roll';

/** These are due whatever else is chosen. */
const GAINS = ['xp', 'gather-rations', 'forward'];

/** Whether it has a gain to take, or a choice to make. */
function isUnused(records: Records, roll: TravelRoll): boolean {
  const offers = travelRollOffers(records, roll);
  if (offers.some(({ effect, taken }) => !taken && GAINS.includes(effect.does))) return true;
  const gainsTaken = offers.filter(({ effect }) => GAINS.includes(effect.does)).length;
  const left = picksLeft(roll) ?? Number(roll.taken.length <= gainsTaken);
  return left > 0 && offers.some(({ taken }) => !taken);
}

function rollsOfParty(records: Records, party: string): TravelRoll[] {
  return records.all(TravelRoll).filter(({ journey }) => records.find(Journey, journey)?.party === party);
}

/** The party's results from earlier days and journeys, newest first. */
export function keptRollsOf(records: Records, party: string): TravelRoll[] {
  return rollsOfParty(records, party)
    .filter(({ kept }) => kept)
    .reverse();
}

/** When a journey's day ends, its unused results are kept. Any that are used, of whatever day, are removed. */
export function keepUnusedRolls(draft: Draft, { id, party }: Journey): void {
  for (const roll of rollsOfParty(draft, party).filter(({ journey, kept }) => kept || journey === id))
    if (!isUnused(draft, draft.update(TravelRoll, roll.id, { kept: true })))
      draft.remove(TravelRoll, roll.id);
}

export function dismissRoll(draft: Draft, id: string): Outcome {
  const { move, day } = draft.get(TravelRoll, id);
  draft.remove(TravelRoll, id);
  return { text: `Dismissed ${travelMoveOf(move).name} from day ${day}` };
}
