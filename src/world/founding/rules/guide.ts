import type { Character } from '../../../characters/party/records';
import { activeParty, livingIn } from '../../../characters/party/rules/parties';
import {
  type Step,
  TALE_WORDS,
  VILLAGE_STEPS,
  WORLD_STEPS,
} from '../../../content/perilous-wilds/founding/steps';
import type { Outcome } from '../../../engine/action';
import type { Draft } from '../../../engine/draft';
import type { Fields, Records } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import { Place, Way, World } from '../../map/records';
import { moveParty, titleOf } from '../../map/rules/places';
import { Guide, Tale } from '../records';

export const stepsOf = (map: string): Step[] => (map ? VILLAGE_STEPS : WORLD_STEPS);
export const guideOf = (records: Records, map: string): Guide | undefined =>
  records.where(Guide, 'map', map)[0];
export const playing = (records: Records): Character[] => livingIn(records, activeParty(records)?.id ?? '');

/** How many things of the step's sorts the map holds. */
export function tally(records: Records, map: string, { tools = [], tales }: Step): number {
  if (tales)
    return records
      .all(Tale)
      .filter(({ type, place }) => tales.includes(type) && records.find(Place, place)?.map === map).length;
  return [...records.where(Place, 'map', map), ...records.where(Way, 'map', map)].filter(({ type }) =>
    tools.includes(type),
  ).length;
}

/** Whose turn it is, and which of the step's tales they owe. */
export function turnOf(
  records: Records,
  { map, step: at, lead }: Guide,
): { who?: string; player?: string; tale?: Tale['type'] } {
  const step = stepsOf(map)[at];
  if (!step?.turns) return {};
  const members = playing(records);
  const players = [...new Set(members.map(({ player, name }) => player || name))];
  const seats: { who: string; player?: string }[] =
    step.turns === 'characters'
      ? members.map(({ name, player }) => ({ who: name, player }))
      : [...players, ...(step.turns === 'all' && players.length > 0 ? ['The GM'] : [])].map((who) => ({
          who,
        }));
  const [done, each] = [Math.max(0, tally(records, map, step) + lead), step.tales?.length ?? 1];
  return { ...seats[Math.floor(done / each) % seats.length], tale: step.tales?.[done % each] };
}

export function closeGuide(draft: Draft, map: string): Outcome {
  for (const { id } of draft.where(Guide, 'map', map)) draft.remove(Guide, id);
  return { text: 'The map is drawn' };
}

/** Starts the guide if need be. Past the last step, it ends. */
export function turnTo(draft: Draft, { map, step }: { map: string; step: number }): Outcome {
  const [guide, next] = [guideOf(draft, map), stepsOf(map)[step]];
  if (!next) return closeGuide(draft, map);
  const start = draft.where(Place, 'map', '').find(({ outline }) => !outline);
  if (!map && start && !draft.one(World).party) moveParty(draft, start.id);
  const fields = { map, step, lead: 0 - tally(draft, map, next) };
  if (guide) draft.update(Guide, guide.id, fields);
  else draft.add(Guide, fields);
  return { text: `Drawing the map: ${next.title}` };
}

export function pass(draft: Draft, id: string): Outcome {
  const guide = draft.update(Guide, id, { lead: draft.get(Guide, id).lead + 1 });
  return { text: `Passed to ${turnOf(draft, guide).who ?? 'the next player'}` };
}

export function tell(draft: Draft, tale: Fields<Tale>): Outcome {
  const place = draft.find(Place, tale.place) ?? refuse('Choose a place.');
  const text = tale.text.trim();
  if (tale.type === 'rumor' && !text) refuse('Say what the rumor is.');
  draft.add(Tale, { ...tale, text });
  return {
    text: `${TALE_WORDS[tale.type]}${tale.who && ` (${tale.who})`}: ${titleOf(place)}${text && `. ${text}`}`,
  };
}

export function forget(draft: Draft, id: string): Outcome {
  const { type } = draft.get(Tale, id);
  draft.remove(Tale, id);
  return { text: `${TALE_WORDS[type]} removed` };
}
