import { ABBEY } from '../../../content/rushlight/realms/abbey';
import { BLANK_REALM } from '../../../content/rushlight/realms/blank';
import type { Realm } from '../../../content/undercroft/realms/realm';
import { WEIRD } from '../../../content/undercroft/realms/weird';
import type { GameRecord, Records } from '../../../engine';
import { OwnEntry, OwnPairing, OwnRealm } from '../records/realms';

const BUILT_IN = new Map([
  ['weird', WEIRD],
  ['abbey', ABBEY],
]);

type Stored = GameRecord & { realm: string; at: number; part?: string; name: string; text: string };

/** The GM's entries, laid over the blank ones. */
function withOwnEntries<T extends { name: string; text: string }>(
  blanks: readonly T[],
  written: Stored[],
): T[] {
  return blanks.map((blank, index) => {
    const found = written.findLast(({ at }) => at === index);
    if (!found) return blank;
    const { id, kind, campaign, realm, at, part, ...fields } = found;
    return {
      ...blank,
      ...fields,
      name: fields.name || blank.name,
      text: fields.text || (fields.name ? '' : blank.text),
    };
  });
}

export function findRealm(records: Records, id: string): Realm | undefined {
  const own = records.find(OwnRealm, id);
  if (!own) return BUILT_IN.get(id);
  const entriesIn = (part: OwnEntry['part']): OwnEntry[] =>
    records.where(OwnEntry, 'realm', id).filter((entry) => entry.part === part);
  return {
    name: own.name,
    about: own.about,
    names: own.names,
    book: 'gm',
    page: own.name,
    rooms: withOwnEntries(BLANK_REALM.rooms, entriesIn('rooms')),
    pairings: withOwnEntries(BLANK_REALM.pairings, records.where(OwnPairing, 'realm', id)),
    events: withOwnEntries(BLANK_REALM.events, entriesIn('events')),
  };
}

/** Every realm that can be dealt, the built-in ones first. */
export function realmList(records: Records): ({ id: string } & Pick<Realm, 'name' | 'about' | 'book'>)[] {
  return [
    ...[...BUILT_IN].map(([id, { name, about, book }]) => ({ id, name, about, book })),
    ...records.all(OwnRealm).map(({ id, name, about }) => ({ id, name, about, book: 'gm' as const })),
  ];
}
