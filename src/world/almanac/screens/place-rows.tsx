import type { VNode } from 'preact';
import { records } from '../../../store';
import { Row } from '../../../ui';
import type { Place } from '../../places/records';
import { placeTitle } from '../../places/rules/places';
import { placeSummary } from '../rules/pages';

/** Links to the pages of places. */
export function PlaceRows({ heading, places }: { heading?: string; places: readonly Place[] }): VNode | null {
  if (places.length === 0) return null;
  return (
    <>
      {heading && <h2 class="heading">{heading}</h2>}
      <div class="rows">
        {places.map((place) => (
          <Row
            key={place.id}
            title={placeTitle(place)}
            detail={placeSummary(records, place)}
            to={`/world/place/${place.id}`}
          />
        ))}
      </div>
    </>
  );
}
