import type { VNode } from 'preact';
import { counted } from '../../../engine';
import { records } from '../../../store';
import { Button, param, Row, Sheet, sheet } from '../../../ui';
import { isLand, Place, placeSummary, placeTitle } from '../../../world';
import { daysTaken, journeysBetween, routeEndsOf, worstDangerOn } from '../rules/route';

const picker = sheet('end');

/** The chosen places are URL parameters, so that the set-up of either procedure can read them. */
export default function RouteEndsPicker(): VNode {
  const ends = routeEndsOf(records, param('from').value, param('to').value);
  const [from, to] = [ends.from, ends.to].map((id) => records.find(Place, id));
  const danger = to && worstDangerOn(records, ends);
  const [last] = journeysBetween(records, ends);
  const end = picker.value === 'from' ? 'from' : 'to';
  const pick = (id?: string): void => {
    picker.close();
    param(end).set(id);
  };
  const places = records
    .where(Place, 'map', '')
    .filter((place) => end === 'from' || place !== from)
    .sort((a, b) => Number(isLand(a)) - Number(isLand(b)) || a.name.localeCompare(b.name));
  return (
    <div class="rows">
      {to && (
        <Row
          icon="gi:boots"
          title={`From ${from ? placeTitle(from) : 'somewhere else'}`}
          detail={last && `Took ${counted(daysTaken(last), 'day')} last time`}
          onClick={() => picker.open('from')}
        />
      )}
      <Row
        icon="gi:direction-signs"
        title={to ? `To ${placeTitle(to)}` : 'To a place on the map'}
        detail={danger && `${placeTitle(danger.land)} is ${danger.level}`}
        onClick={() => picker.open('to')}
      />
      {picker.value && (
        <Sheet
          of={picker}
          title={`Where ${end}`}
          dock={end === 'to' && <Button onClick={() => pick()}>Somewhere off the map</Button>}
        >
          <div class="rows">
            {places.map((place) => (
              <Row
                key={place.id}
                title={placeTitle(place)}
                detail={placeSummary(records, place)}
                onClick={() => pick(place.id)}
              />
            ))}
          </div>
        </Sheet>
      )}
    </div>
  );
}
