import { activeCharacters, Character } from '../../../characters';
import type { GuideStep } from '../../../content/perilous-wilds/founding/steps';
import { STORY_LABELS, VILLAGE_STEPS, WORLD_STEPS } from '../../../content/perilous-wilds/founding/steps';
import { type Draft, type Fields, type Outcome, type Records, refuse } from '../../../engine';
import { Place, Way, World } from '../../places/records';
import { moveParty, placeTitle } from '../../places/rules/places';
import { MapGuide, PlaceStory } from '../records';

export const stepsOf = (map: string): GuideStep[] => (map ? VILLAGE_STEPS : WORLD_STEPS);
export const guideOf = (records: Records, map: string): MapGuide | undefined =>
  records.where(MapGuide, 'map', map)[0];
/** How many things of the step's types are on the map. */
export function countAdded(records: Records, map: string, { tools = [], stories }: GuideStep): number {
  if (stories)
    return records
      .all(PlaceStory)
      .filter(({ type, place }) => stories.includes(type) && records.find(Place, place)?.map === map).length;
  return [...records.where(Place, 'map', map), ...records.where(Way, 'map', map)].filter(({ type }) =>
    tools.some((tool) => tool === type),
  ).length;
}

/** Whose turn it is, and which story they must add. */
export function turnOf(
  records: Records,
  { map, step: index, lead }: MapGuide,
): { who?: string; person?: string; player?: string; story?: PlaceStory['type'] } {
  const step = stepsOf(map)[index];
  if (!step?.turns) return {};
  const members = activeCharacters(records);
  const players = [...new Set(members.map(({ player, name }) => player || name))];
  const turns: { who: string; person?: string; player?: string }[] =
    step.turns === 'characters'
      ? members.map(({ id, name, player }) => ({ who: name, person: id, player }))
      : [...players, ...(step.turns === 'all' && players.length > 0 ? ['The GM'] : [])].map((who) => ({
          who,
        }));
  const [done, perTurn] = [Math.max(0, countAdded(records, map, step) + lead), step.stories?.length ?? 1];
  return { ...turns[Math.floor(done / perTurn) % turns.length], story: step.stories?.[done % perTurn] };
}

export function closeGuide(draft: Draft, map: string): Outcome {
  for (const { id } of draft.where(MapGuide, 'map', map)) draft.remove(MapGuide, id);
  return { text: 'The map is drawn' };
}

/** Starts the guide if need be. Past the last step, it ends. */
export function goToStep(draft: Draft, { map, step }: { map: string; step: number }): Outcome {
  const [guide, next] = [guideOf(draft, map), stepsOf(map)[step]];
  if (!next) return closeGuide(draft, map);
  const start = draft.where(Place, 'map', '').find(({ outline }) => !outline);
  if (!map && start && !draft.one(World).party) moveParty(draft, start.id);
  const fields = { map, step, lead: 0 - countAdded(draft, map, next) };
  if (guide) draft.update(MapGuide, guide.id, fields);
  else draft.add(MapGuide, fields);
  return { text: `Drawing the map: ${next.title}` };
}

export function passTurn(draft: Draft, id: string): Outcome {
  const guide = draft.update(MapGuide, id, { lead: draft.get(MapGuide, id).lead + 1 });
  return { text: `Passed to ${turnOf(draft, guide).who ?? 'the next player'}` };
}

/** The present name of whoever a story is about. */
export function storyPersonName(records: Records, { person, who }: PlaceStory): string {
  return records.find(Character, person)?.name ?? who;
}

export function addStory(draft: Draft, story: Fields<PlaceStory>): Outcome {
  const place = draft.find(Place, story.place) ?? refuse('Choose a place.');
  const text = story.text.trim();
  if (story.type === 'rumor' && !text) refuse('Say what the rumor is.');
  draft.add(PlaceStory, { ...story, text });
  return {
    text: `${STORY_LABELS[story.type]}${story.who && ` (${story.who})`}: ${placeTitle(place)}${text && `. ${text}`}`,
  };
}

export function removeStory(draft: Draft, id: string): Outcome {
  const { type } = draft.get(PlaceStory, id);
  draft.remove(PlaceStory, id);
  return { text: `${STORY_LABELS[type]} removed` };
}
