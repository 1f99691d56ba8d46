import { BLANK_PLACE, COAST } from '../../../content/kuyama/gloom/places';
import type { Action, Outcome } from '../../../engine/action';
import { NAME_LIMIT } from '../../../engine/fields';
import type { Fields } from '../../../engine/records';
import { Place } from '../records';
import { dispersedFields, enterPlace } from './gloom';

type AddedPlace = Outcome & { id: string };

export const addPlace: Action<Fields<Place>, AddedPlace> = (draft, fields) => {
  const { id, name } = draft.add(Place, { ...fields, ...dispersedFields(fields) });
  return { id, text: `Added ${name}` };
};

export const copyPlace: Action<Fields<Place>, AddedPlace> = (draft, from, chance) =>
  addPlace(
    draft,
    { ...from, name: `${from.name.slice(0, NAME_LIMIT - 7)} (copy)`, example: undefined, dungeon: undefined },
    chance,
  );

/** The book's example place is added to the campaign when it is first entered. */
export const enterCoast: Action = (draft, _, chance) =>
  enterPlace(draft, (draft.where(Place, 'example', true)[0] ?? addPlace(draft, COAST, chance)).id, chance);

export const shroudDungeon: Action<{ id: string; name: string }> = (draft, { id: dungeon, name }, chance) => {
  const remedies = ['Rest in a safe room', 'Leave the dungeon'];
  const place =
    draft.where(Place, 'dungeon', dungeon)[0] ??
    addPlace(draft, { ...BLANK_PLACE, name, dungeon, remedies }, chance);
  return enterPlace(draft, place.id, chance);
};

export const deletePlace: Action<string> = (draft, id) => {
  const { name } = draft.get(Place, id);
  draft.remove(Place, id);
  return { text: `Deleted ${name}` };
};

/** A manual edit. `patch` is given the place as it is now. */
export const revisePlace: Action<{
  id: string;
  what: string;
  patch: (place: Place) => Partial<Fields<Place>>;
}> = (draft, { id, what, patch }) => {
  const { name } = draft.update(Place, id, patch(draft.get(Place, id)));
  return { text: `Changed the ${what} of ${name}` };
};
