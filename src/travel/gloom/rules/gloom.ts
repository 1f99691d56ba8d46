import { activeParty, ensureParty } from '../../../characters';
import type { Complication } from '../../../content/kuyama/gloom/places';
import type { Action, Draft, Fields, Outcome, Records } from '../../../engine';
import { joinSentences, listed, refuse, spanText } from '../../../engine';
import { GLOOM_LIMIT, ShroudedPlace, Visit } from '../records';

export interface Gloom {
  place: ShroudedPlace;
  level: number;
  /** Complications that the GM has activated. */
  active: Complication[];
  /** Complications whose threshold is reached, but which are not yet active. */
  offered: Complication[];
  /** Whether navigating is at disadvantage. */
  hampersNavigation: boolean;
}

function gloomOf(place: ShroudedPlace): Gloom {
  const { level, complications } = place;
  const active = complications.filter(({ active }) => active);
  const offered = complications.filter(({ active, threshold }) => !active && level >= threshold);
  return { place, level, active, offered, hampersNavigation: active.some(({ hampers }) => hampers) };
}

/** The Gloom of the shrouded place that the party is in. */
export function currentGloom(records: Records, party = activeParty(records)?.id): Gloom | undefined {
  const place = records.find(ShroudedPlace, records.where(Visit, 'party', party ?? '')[0]?.place);
  return place && gloomOf(place);
}

export const enterPlace: Action<string> = (draft, place) => {
  const { name, level } = draft.get(ShroudedPlace, place);
  const party = ensureParty(draft).id;
  const [visit] = draft.where(Visit, 'party', party);
  if (visit) draft.update(Visit, visit.id, { place });
  else draft.add(Visit, { party, place });
  return { text: `Entered ${name}: Gloom ${level}` };
};

/** The place keeps its Gloom. */
export function leavePlace(draft: Draft, party: string | undefined = ensureParty(draft).id): Outcome {
  const { place } = currentGloom(draft, party) ?? refuse('The party is not in a shrouded place.');
  for (const { id } of draft.where(Visit, 'party', party)) draft.remove(Visit, id);
  return { text: `Left ${place.name}` };
}

function setLevel(draft: Draft, place: ShroudedPlace, level: number): string {
  draft.update(ShroudedPlace, place.id, { level });
  const reached = gloomOf({ ...place, level }).offered.filter(({ threshold }) => threshold > place.level);
  return `Gloom ${level}${reached.length > 0 ? `: ${listed(reached.map(({ name }) => name))} may follow` : ''}`;
}

function spendMinutes(draft: Draft, place: ShroudedPlace, minutes: number): string | undefined {
  const spent = place.minutes + Math.max(0, Math.round(minutes));
  const interval = place.hours * 60;
  const level = Math.min(GLOOM_LIMIT, place.level + Math.floor(spent / interval));
  draft.update(ShroudedPlace, place.id, { minutes: spent % interval });
  return level > place.level ? setLevel(draft, place, level) : undefined;
}

/** Adds time to the place where the party is. Returns any change of Gloom, as sentences. */
export function advanceGloom(draft: Draft, minutes: number, party?: string): string[] {
  const gloom = currentGloom(draft, party);
  const outcome = gloom && spendMinutes(draft, gloom.place, minutes);
  return outcome ? [`${outcome}.`] : [];
}

export function durationText(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours && `${hours} h`, rest && `${rest} min`].filter(Boolean).join(' ');
}

export const passGloomTime: Action<{ id: string; minutes: number }> = (draft, { id, minutes }) => {
  const place = draft.get(ShroudedPlace, id);
  return {
    text: `${durationText(minutes)} passed. ${spendMinutes(draft, place, minutes) ?? `Gloom stays at ${place.level}`}`,
  };
};

export const shiftGloom: Action<{ id: string; by: number; why?: string }> = (draft, { id, by, why }) => {
  const place = draft.get(ShroudedPlace, id);
  return { text: joinSentences(why, setLevel(draft, place, place.level + by)) };
};

export function dispersedFields({ complications }: Fields<ShroudedPlace>): Partial<Fields<ShroudedPlace>> {
  return {
    level: 0,
    minutes: 0,
    event: undefined,
    complications: complications.map((one) => ({ ...one, active: false })),
  };
}

export const disperse: Action<{ id: string; why?: string }> = (draft, { id, why }) => {
  draft.update(ShroudedPlace, id, dispersedFields(draft.get(ShroudedPlace, id)));
  return { text: joinSentences(why, 'The Gloom disperses') };
};

export const setComplication: Action<{ id: string; index: number; active: boolean }> = (
  draft,
  { id, index, active },
) => {
  const { complications, level } = draft.get(ShroudedPlace, id);
  const chosen = complications[index] ?? refuse('That complication is no longer here.');
  if (active && level < chosen.threshold) refuse(`${chosen.name} needs Gloom ${chosen.threshold}.`);
  draft.update(ShroudedPlace, id, {
    complications: complications.map((one) => (one === chosen ? { ...one, active } : one)),
  });
  return { text: `${chosen.name}: ${active ? 'in play' : 'ended'}` };
};

/** The complications that are due or active, or else the time until the Gloom rises. */
export function gloomSummary({ place, active, offered }: Gloom): string {
  if (offered.length > 0) return `${listed(offered.map(({ name }) => name))} may follow`;
  return listed(active.map(({ name }) => name)) || nextGloomText(place);
}

export function nextGloomText({ hours, minutes }: ShroudedPlace): string {
  return `+1 in ${durationText(Math.max(1, hours * 60 - minutes))}`;
}

export function oddsText({ level, die }: ShroudedPlace): string {
  if (level === 0) return 'Every event is Clear';
  return level >= die ? 'Every event is Shrouded' : `Shrouded on ${spanText({ min: 1, max: level })}`;
}
