import type { VNode } from 'preact';
import { Party } from '../../../characters/party/records';
import { larderOf, larderText } from '../../../characters/party/rules/food';
import { edit } from '../../../engine/action';
import { cite } from '../../../engine/books';
import { textOf } from '../../../engine/tables/result';
import { counted } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { tablesIn } from '../../../tools/tables/registry';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { sheet } from '../../../ui/navigation';
import { RollButtons } from '../../../ui/roll-buttons';
import { Row } from '../../../ui/row';
import { currentGloom } from '../../gloom/rules/gloom';
import { Journey } from '../../journey/records';
import { endJourney } from '../../journey/rules/journey';
import { Trail } from '../records';
import { hungryTonight, makeCamp, opensPacks } from '../rules/camp';
import { rollDay } from '../rules/day';
import { groundOf, isLost, kmToday, PACES } from '../rules/pace';
import { Result } from './result';
import { Tests } from './tests';
import { groundNames } from './way';
import { WaySheet, waySheet } from './way-sheet';

function ShortRations({ trail, party }: { trail: Trail; party: string }): VNode | null {
  const larder = larderOf(records, party);
  if (!opensPacks(records, trail) || larder.days !== 0) return null;
  const without = hungryTonight(records, trail, party);
  const toggle = (id: string): void => {
    const next = without.includes(id) ? without.filter((other) => other !== id) : [...without, id];
    act(edit(Trail, trail.id, { without: next }, 'Chose who goes without'));
  };
  return (
    <Choice
      label={`${counted(larder.rations, 'ration')} left. Who goes without?`}
      options={larder.eaters.map(({ id, name }) => [id, name])}
      value={without}
      onChoose={toggle}
    />
  );
}

function Shroud({ trail }: { trail: Trail }): VNode {
  const place = currentGloom(records)?.place;
  const event = trail.weather && place?.event;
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

function toTop(): void {
  document.querySelector('.kuyama-dock')?.closest('.body')?.scrollTo(0, 0);
}

function Dock({ trail, journey }: { trail: Trail; journey: Journey }): VNode {
  if (journey.total > 0 && journey.left === 0)
    return (
      <Button look="main" onClick={() => act(endJourney, journey.id)}>
        Arrive
      </Button>
    );
  const way = isLost(records, trail) ? 'Lost' : `${kmToday(records, trail)} km`;
  return (
    <>
      {!trail.weather && (
        <RollButtons onRoll={() => act(rollDay, { id: trail.id, shelf: tablesIn(records) }, toTop)}>
          Roll the day
        </RollButtons>
      )}
      <Button
        look={trail.weather && 'main'}
        label="Make camp"
        class={trail.weather ? undefined : 'aside'}
        hint={trail.weather ? `${way}, ${opensPacks(records, trail) ? 'a day’s food' : 'no food used'}` : way}
        onClick={() => act(makeCamp, trail.id, toTop)}
      >
        Make camp
      </Button>
    </>
  );
}

export default function Day({ id }: { id: string }): VNode | null {
  const [trail] = records.where(Trail, 'journey', id);
  const journey = records.find(Journey, id);
  const party = records.find(Party, journey?.party);
  if (!trail || !journey || !party) return null;
  const ground = groundOf(records, trail);
  return (
    <>
      <div class="panes">
        <div class="stack">
          <div class="rows">
            <Row
              icon="gi:boots"
              title={`${PACES[trail.pace].name} · ${groundNames(trail)[ground]}${trail.rough ? ' · Bad terrain' : ''}`}
              detail={larderText(larderOf(records, party.id))}
              onClick={() => waySheet.open()}
            />
          </div>
          {trail.news && !trail.weather && <p class="card kuyama-news">{trail.news}</p>}
          <Result trail={trail} roll="weather" />
          <Result trail={trail} roll="event" />
          {ground === 'shrouded' && <Shroud trail={trail} />}
        </div>
        <div class="stack">
          <Tests trail={trail} party={party.id} />
          <ShortRations trail={trail} party={party.id} />
          <small class="muted">{cite({ book: 'kuyama', page: 'Travel' })}</small>
        </div>
      </div>
      <div class="cluster kuyama-dock">
        <Dock trail={trail} journey={journey} />
      </div>
      {waySheet.value && <WaySheet trail={trail} party={party} />}
    </>
  );
}
