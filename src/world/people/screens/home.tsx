import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { searchKey } from '../../../engine';
import { act, records } from '../../../store';
import { IconButton, Input, Row, Sheet, sheet } from '../../../ui';
import { placeSummary } from '../../almanac/rules/pages';
import { Place } from '../../places/records';
import { placeTitle } from '../../places/rules/places';
import type { Person } from '../records';
import { changePerson } from '../rules/people';
import { rollHome } from '../rules/rolls';

const homeSheet = sheet('home');
const MOST_SHOWN = 40;

function HomeSheet({ person: { id, home } }: { person: Person }): VNode {
  const [query, setQuery] = useState('');
  const found = records
    .all(Place)
    .filter(({ name }) => name && searchKey(name).includes(searchKey(query)))
    .sort((a, b) => Number(b.type === 'steading') - Number(a.type === 'steading'));
  const choose = (place?: string): void => act(changePerson, { id, home: place }, homeSheet.close);
  return (
    <Sheet
      of={homeSheet}
      title="Home"
      button={{ text: 'Any steading', onClick: () => act(rollHome, id, homeSheet.close) }}
    >
      <Input label="Find a place" value={query} onInput={setQuery} />
      <div class="rows">
        {home && <Row icon="close" title="No home" onClick={() => choose()} />}
        {found.slice(0, MOST_SHOWN).map((place) => (
          <Row
            key={place.id}
            title={place.name}
            detail={placeSummary(records, place)}
            pressed={place.id === home}
            onClick={() => choose(place.id)}
          />
        ))}
        {found.length > MOST_SHOWN && <Row title="Type a name to find the rest" />}
        <Row icon="plus" title="Add a place on the map" to="/world" />
      </div>
    </Sheet>
  );
}

export function Home({ person }: { person: Person }): VNode {
  const place = records.find(Place, person.home);
  return (
    <>
      <div class="rows">
        {place ? (
          <Row icon="gi:hut" title={placeTitle(place)} detail="Home" to={`/world/place/${place.id}`}>
            <IconButton
              icon="edit"
              caption="Change"
              label="Change their home"
              onClick={() => homeSheet.open()}
            />
          </Row>
        ) : (
          <Row icon="gi:hut" title="Choose a home" onClick={() => homeSheet.open()} />
        )}
      </div>
      {homeSheet.value && <HomeSheet person={person} />}
    </>
  );
}
