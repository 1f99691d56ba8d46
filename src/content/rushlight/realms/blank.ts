import { GUTTERS } from '../../undercroft/realms/gutters';
import type { Realm, RealmRoom } from '../../undercroft/realms/realm';
import { WEIRD } from '../../undercroft/realms/weird';

const times = (count: number, name: string, text: string): RealmRoom[] => Array(count).fill({ name, text });

/** What an entry plays as until the GM writes it. */
export const BLANK: Realm = {
  name: 'New realm',
  about: '',
  book: 'gm',
  page: '',
  rooms: times(21, 'Empty room', 'Dust, echoes and the ways on.'),
  pairings: WEIRD.pairings.map(({ between }) => ({ between, name: 'Open passage', text: 'Nothing bars the way.', icon: 'gi:cave-entrance', width: 'double' })),
  events: [...GUTTERS, ...times(5, 'Curiosity', 'A sign of what lives here.'), ...times(5, 'Travel event', 'Something makes the going harder.'), ...times(5, 'Encounter', 'Someone is coming.'), ...times(1, 'Quest rumor', 'A hint about a quest.')],
};
