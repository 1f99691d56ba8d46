import { Character, Hoard, Item } from '../../../characters';
import { Area, Depths, Dungeon, Room, RoomFind } from '../../../dungeons';
import type { GameRecord, Kind, Records, Values } from '../../../engine';
import { counted, fieldsIn, listed, NOTE_LIMIT, sum } from '../../../engine';
import { Front, Portent } from '../../fronts/records';
import { hasSecretName } from '../../fronts/rules/signs';
import { Person } from '../../people/records';
import { Place, World } from '../../places/records';
import { placeTitle } from '../../places/rules/places';
import type { RecapLine } from '../records';
import type { Changes, SessionEntries } from './entries';

/** Something that the journal shows to have happened. */
export type SessionEvent = Pick<RecapLine, 'topic' | 'text' | 'known' | 'about'> & { source: string };

/** What a run of entries did to one record in all, so that a slip put right by hand comes to nothing. */
interface NetChange<T> {
  /** As it is now, or as it was when it was removed. */
  record: T;
  made: boolean;
  before: Values;
  after: Values;
}

function netChanges<T extends GameRecord>(
  records: Records,
  entries: readonly Changes[],
  kind: Kind<T>,
): NetChange<T>[] {
  const changes = new Map<string, NetChange<T | undefined>>();
  for (const patch of entries.flatMap((entry) => entry.changes)) {
    if (patch.kind !== kind.name) continue;
    const { id } = patch;
    const net = changes.get(id) ?? {
      record: records.find(kind, id),
      made: !patch.before,
      before: {},
      after: {},
    };
    changes.set(id, net);
    if (!patch.after) {
      net.record ??= { ...patch.before, id, kind: kind.name } as T;
      continue;
    }
    for (const field of fieldsIn(patch)) {
      if (!(field in net.before)) net.before = { ...net.before, [field]: patch.before?.[field] };
      net.after = { ...net.after, [field]: patch.after[field] };
    }
  }
  return [...changes.values()].filter((net): net is NetChange<T> => net.record !== undefined);
}

const turnedOn =
  (field: string) =>
  ({ before, after }: NetChange<unknown>): boolean =>
    !before[field] && Boolean(after[field]);

/** Each value that the entries gave to a field. */
function valuesGiven(entries: readonly Changes[], kind: Kind, field: string): string[] {
  const patches = entries.flatMap(({ changes }) => changes).filter((patch) => patch.kind === kind.name);
  return [...new Set(patches.map(({ after }) => after?.[field]))].filter((id) => typeof id === 'string');
}

function event(topic: SessionEvent['topic'], about: string, text: string, known: boolean): SessionEvent {
  return { topic, source: `${topic}/${about}`, about, text: text.slice(0, NOTE_LIMIT), known };
}

function deaths(records: Records, entries: readonly Changes[]): SessionEvent[] {
  return netChanges(records, entries, Character)
    .filter(({ before, after }) => before.death === undefined && after.death !== undefined)
    .map(({ record: { id, name, death } }) =>
      event('death', id, `${name} died${death ? `: ${death}` : ''}`, true),
    );
}

function levels(records: Records, entries: readonly Changes[]): SessionEvent[] {
  return netChanges(records, entries, Character)
    .filter(({ made, before, after }) => !made && Number(after.level) > Number(before.level))
    .map(({ record: { id, name }, after: { level, calling } }) =>
      event('level', id, `${name} reached level ${level}${calling ? `, as a ${calling}` : ''}`, true),
    );
}

function isOnPlayersMap(records: Records, place: Place): boolean {
  return !place.hidden && !records.find(Place, place.map)?.hidden && !hasSecretName(records, place);
}

function places(records: Records, entries: readonly Changes[]): SessionEvent[] {
  const visited = valuesGiven(entries, World, 'party').flatMap((id) => records.find(Place, id) ?? []);
  const added = netChanges(records, entries, Place)
    .filter(({ made, record }) => made && record.name && records.find(Place, record.id))
    .map(({ record }) => record)
    .filter((place) => !visited.some(({ id }) => id === place.id));
  return [
    ...visited.map((place) =>
      event('place', place.id, `Reached ${placeTitle(place)}`, isOnPlayersMap(records, place)),
    ),
    ...added.map((place) => event('place', place.id, `Not yet explored: ${placeTitle(place)}`, false)),
  ];
}

function dungeons(records: Records, entries: readonly Changes[]): SessionEvent[] {
  const rooms = valuesGiven(entries, Dungeon, 'party').flatMap((id) => records.find(Room, id) ?? []);
  const areas = valuesGiven(entries, Depths, 'at').flatMap((id) => records.find(Area, id) ?? []);
  const explored = (
    all: readonly (Dungeon | Depths)[],
    parts: (Room | Area)[],
    noun: string,
  ): SessionEvent[] =>
    all.flatMap(({ id, name }) => {
      const { length } = parts.filter(({ dungeon }) => dungeon === id);
      return length > 0 ? event('place', id, `Explored ${counted(length, noun)} of ${name}`, true) : [];
    });
  return [...explored(records.all(Dungeon), rooms, 'room'), ...explored(records.all(Depths), areas, 'area')];
}

function people(records: Records, entries: readonly Changes[]): SessionEvent[] {
  return netChanges(records, entries, Person).flatMap((change) => {
    const { id, name } = change.record;
    if (!records.find(Person, id)) return [];
    if (turnedOn('met')(change)) return event('person', id, `Met ${name}`, true);
    return change.made ? event('person', id, `Not yet met: ${name}`, false) : [];
  });
}

/** What the party got by one step. The hoard's own text may say more than they know. */
function gainsIn(entry: Changes): string[] {
  const gained = (field: string): number =>
    sum(entry.changes.map(({ before, after }) => Number(after?.[field] ?? 0) - Number(before?.[field] ?? 0)));
  const [coins, rations] = [gained('coins'), gained('rations')];
  return [
    ...(coins > 0 ? [counted(coins, 'coin')] : []),
    ...(rations > 0 ? [counted(rations, 'ration')] : []),
    ...entry.changes.flatMap(({ kind, before, after }) =>
      kind === Item.name && !before ? String(after?.name) : [],
    ),
  ];
}

function treasure(records: Records, entries: readonly Changes[]): SessionEvent[] {
  const hoards = entries.flatMap((entry) =>
    entry.changes.flatMap(({ id, kind, after }) => {
      const gains = kind === Hoard.name && after?.takenBy ? gainsIn(entry) : [];
      return gains.length > 0 ? event('treasure', id, `${after?.takenBy} took ${listed(gains)}`, true) : [];
    }),
  );
  const loot = netChanges(records, entries, RoomFind)
    .filter(turnedOn('looted'))
    .map(({ record: { id, name, dungeon } }) => ({
      ...event('treasure', id, `Looted: ${name}`, true),
      about: dungeon,
    }));
  return [...hoards, ...loot];
}

function portents(records: Records, entries: readonly Changes[]): SessionEvent[] {
  return netChanges(records, entries, Portent)
    .filter(turnedOn('passed'))
    .flatMap(({ record: { id, front, text } }) =>
      records.find(Front, front) ? { ...event('portent', id, text, false), about: front } : [],
    );
}

export function eventsIn(records: Records, { during, afterwards }: SessionEntries): SessionEvent[] {
  return [
    ...[places, dungeons, people, treasure, deaths, portents].flatMap((find) => find(records, during)),
    ...levels(records, [...during, ...afterwards]),
  ];
}
