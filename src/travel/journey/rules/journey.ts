import { activeParty, conditionsOf, stopCondition } from '../../../characters';
import { type Draft, joinSentences, type Outcome, type Records, refuse } from '../../../engine';
import { moveParty, Place } from '../../../world';
import { currentGloom, leavePlace } from '../../gloom/rules/gloom';
import { Journey } from '../records';

export function journeyOf(records: Records, party: string | undefined): Journey | undefined {
  return party ? records.where(Journey, 'party', party).find(({ over }) => !over) : undefined;
}

/** The journey that the active party is on. */
export function currentJourney(records: Records): Journey | undefined {
  return journeyOf(records, activeParty(records)?.id);
}

/** Refuses a journey that is over. */
export function ongoingJourney(records: Records, id: string): Journey {
  const journey = records.get(Journey, id);
  return journey.over ? refuse('That journey is over.') : journey;
}

/** "day 2", or after the journey "on the way to Koronaz". */
export function dayText({ over, name }: Journey, day: number): string {
  return over ? `on the way to ${name}` : `day ${day}`;
}

const ROAD_EFFECTS = ['lost', 'half-speed', 'mud', 'road'];

/** Ends the conditions that belong to one journey. A wrecked boat, which has no days to run, stays wrecked. */
function endRoadConditions(draft: Draft, party: string): void {
  for (const { id, effect = '', days } of conditionsOf(draft, party))
    if (ROAD_EFFECTS.includes(effect) || (effect === 'repairs' && days)) stopCondition(draft, id);
}

export type NewJourney = Pick<Journey, 'party' | 'name' | 'procedure' | 'total' | 'from' | 'to'>;

export function startJourney(
  draft: Draft,
  { party, procedure, total, from, to, ...fields }: NewJourney,
): Outcome & { journey: Journey } {
  if (journeyOf(draft, party)) refuse('The party is already on a journey. End that one first.');
  // Older versions left these behind when a journey ended.
  endRoadConditions(draft, party);
  const leaving = currentGloom(draft, party)?.place.dungeon && leavePlace(draft, party).text;
  const name = fields.name.trim() || 'Parts unknown';
  const journey = draft.add(Journey, {
    party,
    name,
    from,
    to,
    procedure,
    total,
    left: total,
    day: 1,
    over: false,
  });
  return { text: joinSentences(leaving, `Set out for ${name}`), journey };
}

/** The party leaves any shrouded place too, unless it is the dungeon that they have come to. */
export function endJourney(draft: Draft, id: string): Outcome {
  const { party, name, left, total, to } = draft.get(Journey, id);
  draft.update(Journey, id, { over: true });
  const reached = left === 0 && draft.find(Place, to);
  if (reached) moveParty(draft, reached.id);
  endRoadConditions(draft, party);
  const gloom = currentGloom(draft, party);
  const leaving = gloom && !gloom.place.dungeon ? leavePlace(draft, party).text : undefined;
  const arrived = reached || (total > 0 && left === 0);
  return { text: joinSentences(arrived ? `Arrived at ${name}` : `Ended the journey to ${name}`, leaving) };
}
