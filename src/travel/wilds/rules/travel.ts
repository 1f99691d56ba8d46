import { alliesIn, Dependant, hasEffect } from '../../../characters';
import { counted, type Draft, type Outcome, type Records, refuse } from '../../../engine';
import { Journey } from '../../journey/records';
import { startJourney } from '../../journey/rules/journey';
import type { RouteEnds } from '../../journey/rules/route';
import { daysTaken, isBarren, journeysBetween, proposeRoute } from '../../journey/rules/route';
import { WildsTravel } from '../records';

export function wildsTravelOf(records: Records, journey: string): WildsTravel {
  return (
    records.where(WildsTravel, 'journey', journey)[0] ?? refuse('This journey follows another procedure.')
  );
}

export interface WildsPlan extends Pick<WildsTravel, 'safe' | 'pace'>, RouteEnds {
  party: string;
  name: string;
  days: number;
}

/** A journey that went to plan keeps its length, which riding would otherwise round up. */
function daysOnFoot(records: Records, journey: Journey): number {
  const [travel] = records.where(WildsTravel, 'journey', journey.id);
  const days = daysTaken(journey);
  if (!travel) return days;
  return Math.ceil(journey.total / travel.pace) === days ? journey.total : Math.round(days * travel.pace);
}

/** Adds the days on foot that the route took last time. */
export function proposeWildsRoute(
  records: Records,
  ends: RouteEnds,
): ReturnType<typeof proposeRoute> & { days?: number } {
  const [last] = journeysBetween(records, ends);
  return { ...proposeRoute(records, ends), days: last && daysOnFoot(records, last) };
}

/** Roles and the watch order carry over from the party's last journey. */
export function startWildsJourney(
  draft: Draft,
  { party, name, days, safe, pace, from, to }: WildsPlan,
): Outcome & { id: string } {
  if (alliesIn(draft, party).length === 0)
    refuse('There is no one to set out. Add someone to the party first.');
  if (safe && days === 0) refuse('A Journey by a safe route takes at least a day.');
  const last = draft
    .all(WildsTravel)
    .filter((travel) => draft.find(Journey, travel.journey)?.party === party)
    .at(-1);
  const { text, journey } = startJourney(draft, { party, name, from, to, procedure: 'wilds', total: days });
  draft.add(WildsTravel, {
    watch: [],
    hunting: false,
    ...last,
    journey: journey.id,
    safe,
    pace,
    headway: 1,
    barren: isBarren(draft, journey),
    dry: false,
    water: 0,
  });
  return { text, id: journey.id };
}

/** Everyone enters dry country with a full skin. */
export function setDryCountry(draft: Draft, { id, dry }: { id: string; dry: boolean }): Outcome {
  const water = dry ? alliesIn(draft, draft.get(Journey, id).party).length : 0;
  draft.update(WildsTravel, wildsTravelOf(draft, id).id, { dry, water });
  return { text: dry ? `Dry country: ${counted(water, 'skin')} of water` : 'Water is easy to find again' };
}

/** With a lamed mount, everyone walks. */
export function paceOf(records: Records, { id, party }: Journey): number {
  return records.where(Dependant, 'party', party).some(({ lamed }) => lamed)
    ? 1
    : wildsTravelOf(records, id).pace;
}

export function daysLeft(records: Records, journey: Journey): number {
  return Math.ceil(journey.left / paceOf(records, journey));
}

/** A lost party covers no distance. */
export function subtractDayTravelled(draft: Draft, id: string): void {
  const journey = draft.get(Journey, id);
  const travel = wildsTravelOf(draft, id);
  const speed = hasEffect(draft, journey.party, 'lost')
    ? 0
    : hasEffect(draft, journey.party, 'half-speed')
      ? 0.5
      : 1;
  draft.update(Journey, id, {
    left: Math.max(0, journey.left - paceOf(draft, journey) * travel.headway * speed),
  });
  draft.update(WildsTravel, travel.id, { headway: 1 });
}
