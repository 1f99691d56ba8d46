import type { VNode } from 'preact';
import { capitalised, joinParts } from '../../../engine';
import { records } from '../../../store';
import { Row } from '../../../ui';
import { Place, Way, World } from '../../places/records';
import { placeTitle } from '../../places/rules/places';
import { displayTypeOf, isBesieged, MAP_ICONS } from '../rules/map-view';

/** Everything on a map, each under what contains it. */
export function PlaceList({ map, onPick }: { map: string; onPick: (id: string) => void }): VNode {
  const places = records.where(Place, 'map', map).sort((a, b) => placeTitle(a).localeCompare(placeTitle(b)));
  const { party } = records.one(World);
  const row = (item: Place | Way): VNode => {
    const place = 'x' in item ? item : undefined;
    const type = place ? displayTypeOf(records, place) : item.type;
    const detail = joinParts(
      capitalised(type),
      place?.terrain,
      isBesieged(records, item.id) && 'under siege',
      item.hidden && 'hidden',
      item.id === party && 'the party is here',
    );
    const inner = places.filter(({ within }) => within === item.id);
    return (
      <li key={item.id}>
        <Row
          icon={place?.icon ?? MAP_ICONS[type]}
          title={placeTitle(item)}
          detail={detail}
          onClick={() => onPick(item.id)}
        />
        {inner.length > 0 && <ul>{inner.map(row)}</ul>}
      </li>
    );
  };
  const outermost = places.filter(({ within }) => records.find(Place, within)?.map !== map);
  return <ul class="world-list">{[...outermost, ...records.where(Way, 'map', map)].map(row)}</ul>;
}
