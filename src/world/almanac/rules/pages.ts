import { SORT_NAMES, TAG_SETS } from '../../../content/perilous-wilds/almanac/tags';
import type { Action, Outcome } from '../../../engine/action';
import type { Draft } from '../../../engine/draft';
import type { Fields, Records } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import { promptOf } from '../../../engine/tables/prompt';
import { Roller } from '../../../engine/tables/roller';
import type { TableRegistry } from '../../../engine/tables/table';
import { capitalised } from '../../../engine/words';
import { Place } from '../../map/records';
import { titleOf } from '../../map/rules/places';
import { Page, PlaceTag, Prepared, type Sort } from '../records';

export function pageOf(records: Records, place: string): Page | undefined {
  return records.where(Page, 'place', place)[0];
}

export function writePage(draft: Draft, patch: Partial<Fields<Page>> & { place: string }): Outcome {
  const page = pageOf(draft, patch.place);
  if (page) draft.update(Page, page.id, patch);
  else draft.add(Page, { details: '', notes: '', ...patch });
  return { text: `Wrote in the almanac of ${titleOf(draft.get(Place, patch.place))}` };
}

/** A place, and then each that it lies in. */
export function outwardFrom(records: Records, id: string | undefined): Place[] {
  const chain: Place[] = [];
  let place = records.find(Place, id);
  while (place && !chain.includes(place)) {
    chain.push(place);
    place = records.find(Place, place.within ?? place.map);
  }
  return chain;
}

/** In the book's order: climate, terrain, danger, alignment and the rest. */
export function tagLine(records: Records, { id, terrain }: Place): string {
  const tags = records.where(PlaceTag, 'place', id);
  const sets = Object.values(TAG_SETS);
  const [climate, ...levels] = sets.map((set) => set.find((one) => tags.some(({ name }) => name === one)));
  const rest = tags
    .filter(({ name }) => !sets.flat().includes(name))
    .map(({ name, argument }) => (argument ? `${name} (${argument})` : name));
  return [climate, terrain && capitalised(terrain), ...levels, ...rest].filter(Boolean).join(', ');
}

/** Gives a tag in place of the others of its set, or takes it away. */
export const toggleTag: Action<{ place: string; name: string }> = (draft, { place, ...tag }) => {
  const name = capitalised(tag.name.trim()) || refuse('Type the tag first.');
  const set = Object.values(TAG_SETS).find((names) => names.includes(name)) ?? [name];
  const old = draft.where(PlaceTag, 'place', place).filter((other) => set.includes(other.name));
  for (const { id } of old) draft.remove(PlaceTag, id);
  const had = old.some((other) => other.name === name);
  if (!had) draft.add(PlaceTag, { place, name, argument: '' });
  return { text: `${titleOf(draft.get(Place, place))}: ${had ? 'no longer ' : ''}${name}` };
};

/** Adds a Discovery or a Danger, or with `id` replaces one. With no text it is rolled. */
export const prepare: Action<{
  place: string;
  sort: Sort;
  shelf: TableRegistry;
  text?: string;
  id?: string;
}> = (draft, { place, sort, shelf, id, ...typed }, chance) => {
  draft.get(Place, place);
  const text = typed.text ?? promptOf(new Roller(shelf, chance).roll({ table: `wilds/${sort}` }));
  if (id) draft.update(Prepared, id, { text });
  else draft.add(Prepared, { place, sort, text, used: false });
  return { text: `Prepared a ${SORT_NAMES[sort][0]}: ${text}` };
};

export const toggleUsed: Action<string> = (draft, id) => {
  const { sort, text, used } = draft.update(Prepared, id, { used: !draft.get(Prepared, id).used });
  return { text: `${used ? SORT_NAMES[sort][0] : 'Not used yet'}: ${text}` };
};

export const discard: Action<string> = (draft, id) => {
  const { sort } = draft.get(Prepared, id);
  draft.remove(Prepared, id);
  return { text: `Removed a prepared ${SORT_NAMES[sort][0]}` };
};

export const mapAddress = ({ id, map }: Place): string => `/world?${map && `map=${map}&`}place=${id}`;
