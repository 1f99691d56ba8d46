import { ensureParty } from '../../../characters';
import { LAND_DEPRIVATION, LAND_EVENT, ROADSIDE, WEATHER } from '../../../content/kuyama/travel/land';
import { tables } from '../../../content/kuyama/travel/tables';
import { WATER_DEPRIVATION, WATER_EVENT } from '../../../content/kuyama/travel/water';
import type { Action, Chance, DetailChange, ResultPath, Revision, TableRegistry } from '../../../engine';
import { Roller, refuse, registryOf, textOf } from '../../../engine';
import { rollGloomEvent } from '../../gloom/rules/events';
import { currentGloom, leavePlace } from '../../gloom/rules/gloom';
import { startJourney } from '../../journey/rules/journey';
import type { RouteEnds } from '../../journey/rules/route';
import { KuyamaTravel } from '../records';
import { amountOf, withdrawDailyEffects } from './effects';
import { groundOf, isByBoat, PACES, type TravelSettings } from './pace';

export type DailyRoll = 'weather' | 'event' | 'deprivation';
export const travelTables: TableRegistry = registryOf(tables);

const roller = (chance: Chance): Roller => new Roller(travelTables, chance);

export const startKuyamaJourney: Action<TravelSettings & RouteEnds & { name: string; km: number }> = (
  draft,
  { name, km, from, to, ...settings },
) => {
  const { journey, text } = startJourney(draft, {
    party: ensureParty(draft).id,
    name,
    from,
    to,
    procedure: 'kuyama',
    total: km,
  });
  draft.add(KuyamaTravel, { ...settings, journey: journey.id, taken: [], applied: [], news: '' });
  return { text };
};

export const changeSettings: Action<{ id: string; settings: Partial<TravelSettings> }> = (
  draft,
  { id, settings },
) => {
  if (settings.ground && settings.ground !== 'shrouded' && currentGloom(draft)) leavePlace(draft);
  const { pace, ground, rough, season } = draft.update(KuyamaTravel, id, settings);
  return {
    text: `${PACES[pace].name}, ${ground} country${rough ? ', bad terrain' : ''}${season ? `, weather +${season}` : ''}`,
  };
};

/** Rolls the weather and one event. A shrouded place may roll its event on any of the campaign's `tables`. */
export const rollDay: Action<{ id: string; tables?: TableRegistry }> = (
  draft,
  { id, tables: all },
  chance,
) => {
  const travel = draft.get(KuyamaTravel, id);
  if (travel.weather) refuse('Today is already rolled. Roll a line again to change it.');
  const ground = groundOf(draft, travel);
  const weather = roller(chance).roll({
    table: WEATHER.id,
    title: 'Weather',
    dice: travel.season ? `1d8+${travel.season}` : '1d8',
  });
  const table = ground === 'safe' ? ROADSIDE : isByBoat(travel) ? WATER_EVENT : LAND_EVENT;
  const event = currentGloom(draft) ? undefined : roller(chance).roll(table.id);
  draft.update(KuyamaTravel, id, { weather, event });
  return {
    text: `${textOf(weather)} weather. ${event ? textOf(event) : rollGloomEvent(draft, { tables: all }, chance).text}`,
  };
};

export const navigate: Action<{ id: string; passed: boolean }> = (draft, { id, passed }, chance) => {
  const travel = draft.get(KuyamaTravel, id);
  if (travel.navigated === passed) refuse('That test is already noted.');
  const deprivation = passed
    ? undefined
    : roller(chance).roll((isByBoat(travel) ? WATER_DEPRIVATION : LAND_DEPRIVATION).id);
  withdrawDailyEffects(draft, id, 'deprivation');
  draft.update(KuyamaTravel, id, { navigated: passed, deprivation });
  return {
    text: deprivation ? `Navigate: failed. Lost for the day. ${textOf(deprivation)}` : 'Navigate: passed',
  };
};

type DailyFlag = 'push' | 'handled' | 'foraged' | 'dry' | 'charted' | 'provision';

/** Sets a switch or a test's result. Changing a failed push withdraws its effects. */
export const setFlag: Action<{ id: string; flag: DailyFlag; on: boolean; text: string }> = (
  draft,
  { id, flag, on, text },
) => {
  if (flag === 'push' || flag === 'handled') withdrawDailyEffects(draft, id, 'push');
  draft.update(KuyamaTravel, id, { [flag]: on });
  return { text };
};

export const reviseRoll: Action<{
  id: string;
  roll: DailyRoll;
  path: ResultPath;
  revision: Revision | DetailChange;
}> = (draft, { id, roll, path, revision }, chance) => {
  const travel = draft.get(KuyamaTravel, id);
  const result = roller(chance).revise(
    travel[roll] ?? refuse('That roll is no longer here.'),
    path,
    revision,
  );
  const revised = draft.update(KuyamaTravel, id, { [roll]: result });
  if (path.length === 0 || amountOf(revised, roll) !== amountOf(travel, roll))
    withdrawDailyEffects(draft, id, roll);
  return { text: `${result.title}: ${textOf(result)}` };
};
