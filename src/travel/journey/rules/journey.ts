import { activeParty } from '../../../characters';
import { type Draft, type Outcome, type Records, refuse } from '../../../engine';
import { moveParty, Place } from '../../../world';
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

export type NewJourney = Pick<Journey, 'party' | 'name' | 'procedure' | 'total' | 'from' | 'to'>;

export function startJourney(
  draft: Draft,
  { party, procedure, total, from, to, ...fields }: NewJourney,
): Outcome & { journey: Journey } {
  if (journeyOf(draft, party)) refuse('The party is already on a journey. End that one first.');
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
  return { text: `Set out for ${name}`, journey };
}

export function endJourney(draft: Draft, id: string): Outcome {
  const { name, left, total, to } = draft.get(Journey, id);
  draft.update(Journey, id, { over: true });
  const reached = left === 0 && draft.find(Place, to);
  if (reached) moveParty(draft, reached.id);
  return {
    text: reached || (total > 0 && left === 0) ? `Arrived at ${name}` : `Ended the journey to ${name}`,
  };
}
