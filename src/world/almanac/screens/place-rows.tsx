import type { VNode } from 'preact';
import { joinParts } from '../../../engine/search-item';
import { capitalised } from '../../../engine/words';
import { records } from '../../../store/client';
import { Row } from '../../../ui/row';
import type { Place } from '../../places/records';
import { placeTitle } from '../../places/rules/places';
import { placeTagsText } from '../rules/pages';

/** Each row links to the place's page, or calls `onPick` if given. */
export function PlaceRows({
  heading,
  places,
  onPick,
}: {
  heading?: string;
  places: readonly Place[];
  onPick?: (id: string) => void;
}): VNode | null {
  if (places.length === 0) return null;
  return (
    <>
      {heading && <h2 class="heading">{heading}</h2>}
      <div class="rows">
        {places.map((place) => (
          <Row
            key={place.id}
            title={placeTitle(place)}
            detail={joinParts(capitalised(place.type), placeTagsText(records, place))}
            {...(onPick ? { onClick: () => onPick(place.id) } : { to: `/world/place/${place.id}` })}
          />
        ))}
      </div>
    </>
  );
}
