import type { VNode } from 'preact';
import { capitalised } from '../../../engine/words';
import { records } from '../../../store/client';
import { Row } from '../../../ui/row';
import { Place, Way, World } from '../records';
import { ICONS, isBesieged, sortOf } from '../rules/chart';
import { titleOf } from '../rules/places';

/** Everything on a map, each under what contains it. */
export function List({ map, onPick }: { map: string; onPick: (id: string) => void }): VNode {
  const places = records.where(Place, 'map', map).sort((a, b) => titleOf(a).localeCompare(titleOf(b)));
  const { party } = records.one(World);
  const row = (thing: Place | Way): VNode => {
    const place = 'x' in thing ? thing : undefined;
    const sort = place ? sortOf(records, place) : thing.type;
    const facts = [
      capitalised(sort),
      place?.terrain,
      isBesieged(records, thing.id) && 'under siege',
      thing.hidden && 'hidden',
      thing.id === party && 'the party is here',
    ];
    const inner = places.filter(({ within }) => within === thing.id);
    return (
      <li key={thing.id}>
        <Row
          icon={place?.icon ?? ICONS[sort]}
          title={titleOf(thing)}
          detail={facts.filter(Boolean).join(' · ')}
          onClick={() => onPick(thing.id)}
        />
        {inner.length > 0 && <ul>{inner.map(row)}</ul>}
      </li>
    );
  };
  const outermost = places.filter(({ within }) => records.find(Place, within)?.map !== map);
  return <ul class="world-list">{[...outermost, ...records.where(Way, 'map', map)].map(row)}</ul>;
}
