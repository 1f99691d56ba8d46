import type { VNode } from 'preact';
import { joinParts } from '../../../engine/search-item';
import { capitalised } from '../../../engine/words';
import { records } from '../../../store/client';
import { Row } from '../../../ui/row';
import type { Place } from '../../map/records';
import { titleOf } from '../../map/rules/places';
import { tagLine } from '../rules/pages';

/** Each leads to its page, unless there is an `onPick`. */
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
            title={titleOf(place)}
            detail={joinParts(capitalised(place.type), tagLine(records, place))}
            {...(onPick ? { onClick: () => onPick(place.id) } : { to: `/world/place/${place.id}` })}
          />
        ))}
      </div>
    </>
  );
}
