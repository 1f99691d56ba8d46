import { ensureParty } from '../../../characters/party/rules/parties';
import { LAND_DEPRIVATION, LAND_EVENT, ROADSIDE, WEATHER } from '../../../content/kuyama/travel/land';
import { tables } from '../../../content/kuyama/travel/tables';
import { WATER_DEPRIVATION, WATER_EVENT } from '../../../content/kuyama/travel/water';
import type { Action } from '../../../engine/action';
import type { Chance } from '../../../engine/chance';
import type { Fields } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import { type ResultPath, textOf } from '../../../engine/tables/result';
import { type DetailChange, type Revision, Roller } from '../../../engine/tables/roller';
import { registryOf, type TableRegistry } from '../../../engine/tables/table';
import { rollGloomEvent } from '../../gloom/rules/events';
import { currentGloom, leavePlace } from '../../gloom/rules/gloom';
import { startJourney } from '../../journey/rules/journey';
import type { Ends } from '../../journey/rules/route';
import { Trail } from '../records';
import { afloat, groundOf, PACES, type Way } from './pace';

export type Roll = 'weather' | 'event' | 'deprivation';
export const shelf: TableRegistry = registryOf(tables);

const roller = (chance: Chance): Roller => new Roller(shelf, chance);

/** A new result brings new consequences. */
function afresh({ taken }: Trail, roll: Roll): Partial<Fields<Trail>> {
  return {
    taken: taken.filter((key) => !key.startsWith(roll)),
    ...(roll === 'event' && { times: undefined }),
  };
}

export const setOut: Action<Way & Ends & { name: string; km: number }> = (
  draft,
  { name, km, from, to, ...way },
) => {
  const { journey, text } = startJourney(draft, {
    party: ensureParty(draft).id,
    name,
    from,
    to,
    procedure: 'kuyama',
    total: km,
  });
  draft.add(Trail, { ...way, journey: journey.id, taken: [], news: '' });
  return { text };
};

export const changeWay: Action<{ id: string; way: Partial<Way> }> = (draft, { id, way }, chance) => {
  if (way.ground && way.ground !== 'shrouded' && currentGloom(draft)) leavePlace(draft, undefined, chance);
  const { pace, ground, rough, season } = draft.update(Trail, id, way);
  return {
    text: `${PACES[pace].name}, ${ground} country${rough ? ', bad terrain' : ''}${season ? `, weather +${season}` : ''}`,
  };
};

/** The weather, and one event from the table for where the party is. */
export const rollDay: Action<string | { id: string; shelf: TableRegistry }> = (draft, given, chance) => {
  // A shrouded place may roll on any of the campaign's tables.
  const { id, ...within } = typeof given === 'string' ? { id: given, shelf } : given;
  const trail = draft.get(Trail, id);
  if (trail.weather) refuse('Today is already rolled. Roll a line again to change it.');
  const ground = groundOf(draft, trail);
  const weather = roller(chance).roll({
    table: WEATHER.id,
    title: 'Weather',
    dice: trail.season ? `1d8+${trail.season}` : '1d8',
  });
  const table = ground === 'safe' ? ROADSIDE : afloat(trail) ? WATER_EVENT : LAND_EVENT;
  const event = currentGloom(draft) ? undefined : roller(chance).roll(table.id);
  draft.update(Trail, id, { weather, event });
  return {
    text: `${textOf(weather)} weather. ${event ? textOf(event) : rollGloomEvent(draft, within, chance).text}`,
  };
};

export const navigate: Action<{ id: string; passed: boolean }> = (draft, { id, passed }, chance) => {
  const trail = draft.get(Trail, id);
  if (trail.navigated === passed) refuse('That test is already noted.');
  const deprivation = passed
    ? undefined
    : roller(chance).roll((afloat(trail) ? WATER_DEPRIVATION : LAND_DEPRIVATION).id);
  draft.update(Trail, id, { ...afresh(trail, 'deprivation'), navigated: passed, deprivation });
  return { text: deprivation ? `Lost for the day. ${textOf(deprivation)}` : 'Found the way' };
};

export const reviseRoll: Action<{
  id: string;
  roll: Roll;
  path: ResultPath;
  revision: Revision | DetailChange;
}> = (draft, { id, roll, path, revision }, chance) => {
  const trail = draft.get(Trail, id);
  const line = roller(chance).revise(trail[roll] ?? refuse('That roll is no longer here.'), path, revision);
  draft.update(Trail, id, { ...(path.length === 0 && afresh(trail, roll)), [roll]: line });
  return { text: `${line.title}: ${textOf(line)}` };
};
