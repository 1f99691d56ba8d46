import { ENTRY_TYPE_NAMES, TAG_SETS } from '../../../content/perilous-wilds/almanac/tags';
import {
  type Action,
  capitalised,
  type Draft,
  type Fields,
  joinParts,
  type Outcome,
  plainNote,
  promptOf,
  type Records,
  Roller,
  refuse,
  type TableRegistry,
} from '../../../engine';
import { Place } from '../../places/records';
import { placeTitle } from '../../places/rules/places';
import { AlmanacPage, type EntryType, PlaceTag, PreparedEntry } from '../records';

export function almanacPageOf(records: Records, place: string): AlmanacPage | undefined {
  return records.where(AlmanacPage, 'place', place)[0];
}

export function writeAlmanacPage(
  draft: Draft,
  patch: Partial<Fields<AlmanacPage>> & { place: string },
): Outcome {
  const page = almanacPageOf(draft, patch.place);
  if (page) draft.update(AlmanacPage, page.id, patch);
  else draft.add(AlmanacPage, { details: '', notes: '', ...patch });
  return { text: `Wrote in the almanac of ${placeTitle(draft.get(Place, patch.place))}` };
}

/** A place, then each place that contains it, smallest first. */
export function placeAndParents(records: Records, id: string | undefined): Place[] {
  const chain: Place[] = [];
  let place = records.find(Place, id);
  while (place && !chain.includes(place)) {
    chain.push(place);
    place = records.find(Place, place.within ?? place.map);
  }
  return chain;
}

/** In the book's order: climate, terrain, danger, alignment and the rest. */
export function placeTagsText(records: Records, { id, terrain }: Place): string {
  const tags = records.where(PlaceTag, 'place', id);
  const sets = Object.values(TAG_SETS);
  const [climate, ...levels] = sets.map((set) => set.find((one) => tags.some(({ name }) => name === one)));
  const rest = tags
    .filter(({ name }) => !sets.flat().includes(name))
    .map(({ name, argument }) => (argument ? `${name} (${argument})` : name));
  return [climate, terrain && capitalised(terrain), ...levels, ...rest].filter(Boolean).join(', ');
}

/** Its type and its tags. */
export function placeSummary(records: Records, place: Place): string {
  return joinParts(capitalised(place.type), placeTagsText(records, place));
}

/** Adds or removes a tag. Adding one removes the others of its set. */
export const toggleTag: Action<{ place: string; name: string }> = (draft, { place, ...tag }) => {
  const name = capitalised(tag.name.trim()) || refuse('Type the tag first.');
  const set = Object.values(TAG_SETS).find((names) => names.includes(name)) ?? [name];
  const old = draft.where(PlaceTag, 'place', place).filter((other) => set.includes(other.name));
  for (const { id } of old) draft.remove(PlaceTag, id);
  const had = old.some((other) => other.name === name);
  if (!had) draft.add(PlaceTag, { place, name, argument: '' });
  return { text: `${placeTitle(draft.get(Place, place))}: ${had ? 'no longer ' : ''}${name}` };
};

/** Adds a typed tag. Unlike a tap on one, it never removes it. */
export const addPlaceTag: Action<{ place: string; name: string }> = (draft, tag, chance) => {
  const held = draft
    .where(PlaceTag, 'place', tag.place)
    .find(({ name }) => name.toLowerCase() === tag.name.trim().toLowerCase());
  if (held) refuse(`${placeTitle(draft.get(Place, tag.place))} has the tag ${held.name} already.`);
  return toggleTag(draft, tag, chance);
};

/** Adds a Discovery or a Danger, or with `id` replaces one. With no text it is rolled. */
export const prepareEntry: Action<{
  place: string;
  sort: EntryType;
  tables: TableRegistry;
  text?: string;
  id?: string;
}> = (draft, { place, sort, tables, id, ...typed }, chance) => {
  draft.get(Place, place);
  const text = typed.text ?? promptOf(new Roller(tables, chance).roll({ table: `wilds/${sort}` }));
  if (id) draft.update(PreparedEntry, id, { text });
  else draft.add(PreparedEntry, { place, sort, text, used: false });
  return { text: `Prepared a ${ENTRY_TYPE_NAMES[sort][0]}: ${plainNote(text)}` };
};

export const toggleUsed: Action<string> = (draft, id) => {
  const { sort, text, used } = draft.update(PreparedEntry, id, { used: !draft.get(PreparedEntry, id).used });
  return { text: `${used ? ENTRY_TYPE_NAMES[sort][0] : 'Not used yet'}: ${plainNote(text)}` };
};

export const removeEntry: Action<string> = (draft, id) => {
  const { sort } = draft.get(PreparedEntry, id);
  draft.remove(PreparedEntry, id);
  return { text: `Removed a prepared ${ENTRY_TYPE_NAMES[sort][0]}` };
};

export const mapPathOf = ({ id, map }: Pick<Place, 'id' | 'map'>): string =>
  `/world?${map && `map=${map}&`}place=${id}`;
