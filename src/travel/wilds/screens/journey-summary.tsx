import type { VNode } from 'preact';
import { foodDaysText, foodSupplyOf } from '../../../characters';
import { counted } from '../../../engine';
import { records } from '../../../store';
import { classes, Pressable, Slot } from '../../../ui';
import { currentJourney } from '../../journey/rules/journey';
import { daysLeft, wildsTravelOf } from '../rules/travel';
import './travel.css';

/** The day, the distance left and the food, with the panels that other features add. */
export default function JourneySummary({ onEdit }: { id?: string; onEdit?: () => void }): VNode | null {
  const journey = currentJourney(records);
  if (!journey) return null;
  const { id, day, left, total, procedure, party } = journey;
  const travel = procedure === 'wilds' ? wildsTravelOf(records, id) : undefined;
  const food = foodSupplyOf(records, party);
  const owed = travel?.safe ? (day - 1) * food.rationsADay : 0;
  const rations = Math.max(0, food.rations - owed);
  const days = food.days && Math.max(0, food.days - (owed && day - 1));
  const distance = travel ? counted(daysLeft(records, journey), 'day') : `${Math.round(left * 10) / 10} km`;
  const edit = onEdit ? { onClick: onEdit } : { to: '/travel' };
  return (
    <section class="travel-strip" aria-label="The journey">
      <div class="travel-figures">
        <Pressable class="card figure" {...edit}>
          <b>Day {day}</b>
          <small>
            {travel?.dry ? `Water: ${counted(travel.water, 'skin')}` : onEdit ? 'on the road' : journey.name}
          </small>
        </Pressable>
        <Pressable class="card figure" {...edit}>
          <b>{total > 0 ? distance : 'Open'}</b>
          <small>{total > 0 ? 'to go' : 'no set end'}</small>
        </Pressable>
        <Pressable class="card figure" to="/party">
          <b class={classes(days === 0 && 'miss')}>{foodDaysText({ ...food, rations, days })}</b>
          <small>
            {counted(rations, 'ration')}
            {food.provisions > 0 && `, ${counted(food.provisions, 'provision')}`}
          </small>
        </Pressable>
      </div>
      {total > 0 && <progress aria-label="Distance covered" max={total} value={total - left} />}
      <div class="cluster">
        <Slot name="road-strip" id={id} />
      </div>
    </section>
  );
}
