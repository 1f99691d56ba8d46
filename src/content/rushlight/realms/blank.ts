import type { Realm, RealmRoom } from '../../undercroft/realms/realm';
import { TORCH_EVENTS } from '../../undercroft/realms/torch-events';
import { WEIRD } from '../../undercroft/realms/weird';

const times = (count: number, name: string, text: string): RealmRoom[] => Array(count).fill({ name, text });

/** The default entries of a realm that the GM writes. */
export const BLANK_REALM: Realm = {
  name: 'New realm',
  about: '',
  book: 'gm',
  page: '',
  rooms: times(21, 'Empty room', 'Dust, echoes and the ways on.'),
  pairings: WEIRD.pairings.map(({ between }) => ({ between, name: 'Open passage', text: 'Nothing bars the way.', icon: 'gi:cave-entrance', width: 'double' })),
  events: [...TORCH_EVENTS, ...times(5, 'Curiosity', 'A sign of what lives here.'), ...times(5, 'Travel event', 'Something makes the going harder.'), ...times(5, 'Encounter', 'Someone is coming.'), ...times(1, 'Quest rumor', 'A hint about a quest.')],
};
