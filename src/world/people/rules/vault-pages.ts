import { linkTo, recordKey, type VaultSource } from '../../../engine';
import { Place } from '../../places/records';
import { placeTitle } from '../../places/rules/places';
import { Person } from '../records';
import { tieLines } from './ties';

export const vaultPages: VaultSource = (records) =>
  records.all(Person).map((person) => {
    const home = records.find(Place, person.home);
    return {
      key: recordKey(person),
      folder: 'People',
      title: person.name,
      properties: { met: Boolean(person.met), dead: Boolean(person.dead) },
      sections: [
        {
          picture: person.picture,
          facts: [
            ['Role', person.role],
            ['Traits', person.traits],
            ['Instinct', person.instinct],
            ['Knack', person.knack],
            ['Home', home && linkTo({ key: `/world/place/${home.id}`, name: placeTitle(home) })],
          ],
        },
        { heading: 'Ties', list: tieLines(records, person.id) },
        { heading: 'Notes', note: person.notes },
      ],
    };
  });
