import type { VNode } from 'preact';
import { foodSupplyOf, foodSupplyText, type MealPlan, Party } from '../../../characters';
import { cite } from '../../../content/books';
import { counted, edit, listed, textOf } from '../../../engine';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import { Button, MealChoice, RollButtons, Row, Slot, sheet } from '../../../ui';
import { currentGloom } from '../../gloom/rules/gloom';
import { Journey } from '../../journey/records';
import { lastBreathsOwed } from '../../journey/rules/last-breaths';
import { KuyamaTravel } from '../records';
import { arrive, eatsStoredFood, hungryTonight, makeCamp } from '../rules/camp';
import { rollDay } from '../rules/day';
import { groundOf, isLost, kmToday, PACES } from '../rules/pace';
import { DailyResult } from './daily-result';
import { DailyTests } from './daily-tests';
import { groundNames } from './settings-fields';
import { SettingsSheet, settingsSheet } from './settings-sheet';

function ShortRations({ travel, party }: { travel: KuyamaTravel; party: string }): VNode | null {
  const food = foodSupplyOf(records, party);
  if (!eatsStoredFood(records, travel) || food.days !== 0) return null;
  const change = ({ without = [] }: MealPlan): void => {
    const names = food.eaters.filter(({ id }) => without.includes(id)).map(({ name }) => name);
    act(edit(KuyamaTravel, travel.id, { without }, `Going without: ${listed(names) || 'no one'}`));
  };
  return (
    <MealChoice
      food={food}
      label={`${counted(food.rations, 'ration')} left. Who goes without?`}
      plan={{ without: hungryTonight(records, travel, party) }}
      onChange={change}
    />
  );
}

function ShroudedPlaceRow({ travel }: { travel: KuyamaTravel }): VNode {
  const place = currentGloom(records)?.place;
  const event = travel.weather && place?.event;
  return (
    <div class="rows">
      <Row
        title={event ? textOf(event.line) : (place?.name ?? 'Choose the shrouded place')}
        detail={event ? `${event.line.title} event` : 'Its Gloom and events'}
        onClick={() => sheet('gloom').open()}
      />
    </div>
  );
}

function scrollToTop(): void {
  document.querySelector('.kuyama-dock')?.closest('.body')?.scrollTo(0, 0);
}

function Dock({ travel, journey }: { travel: KuyamaTravel; journey: Journey }): VNode {
  if (journey.total > 0 && journey.left === 0)
    return (
      <Button look="main" onClick={() => act(arrive, journey.id)}>
        Arrive
      </Button>
    );
  const distance = isLost(records, travel) ? 'Lost' : `${kmToday(records, travel)} km`;
  return (
    <>
      {!travel.weather && (
        <RollButtons onRoll={() => act(rollDay, { id: travel.id, tables: tablesIn(records) }, scrollToTop)}>
          Roll the day
        </RollButtons>
      )}
      <Button
        look={travel.weather && 'main'}
        label="Make camp"
        class={travel.weather ? undefined : 'aside'}
        hint={
          travel.weather
            ? `${distance}, ${eatsStoredFood(records, travel) ? 'a day’s food' : 'no food used'}`
            : distance
        }
        onClick={() => act(makeCamp, travel.id, scrollToTop)}
      >
        Make camp
      </Button>
    </>
  );
}

export default function KuyamaDay({ id }: { id: string }): VNode | null {
  const [travel] = records.where(KuyamaTravel, 'journey', id);
  const journey = records.find(Journey, id);
  const party = records.find(Party, journey?.party);
  if (!travel || !journey || !party) return null;
  const ground = groundOf(records, travel);
  return (
    <>
      <div class="panes">
        <div class="stack">
          <div class="rows">
            <Row
              icon="gi:boots"
              title={`${PACES[travel.pace].name} · ${groundNames(travel)[ground]}${travel.rough ? ' · Bad terrain' : ''}`}
              detail={foodSupplyText(foodSupplyOf(records, party.id))}
              onClick={() => settingsSheet.open()}
            />
          </div>
          {travel.news && !travel.weather && <p class="card">{travel.news}</p>}
          <DailyResult travel={travel} roll="weather" />
          <DailyResult travel={travel} roll="event" />
          {ground === 'shrouded' && <ShroudedPlaceRow travel={travel} />}
        </div>
        <div class="stack">
          <DailyTests travel={travel} party={party.id} />
          {lastBreathsOwed(records, party.id).map((line) => (
            <p key={line} class="miss">
              {line}
            </p>
          ))}
          <ShortRations travel={travel} party={party.id} />
          <Button look="quiet" to="/camp">
            Levels and spells
          </Button>
          <small class="muted">{cite({ book: 'kuyama', page: 'Travel' })}</small>
        </div>
      </div>
      <Slot name="kept-results" id={party.id} />
      <div class="cluster kuyama-dock">
        <Dock travel={travel} journey={journey} />
      </div>
      {settingsSheet.value && <SettingsSheet travel={travel} party={party} />}
    </>
  );
}
