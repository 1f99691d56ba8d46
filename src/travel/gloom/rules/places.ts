import { BLANK_PLACE, COAST } from '../../../content/kuyama/gloom/places';
import { type Action, type Fields, NAME_LIMIT, type Outcome } from '../../../engine';
import { ShroudedPlace } from '../records';
import { dispersedFields, enterPlace } from './gloom';

type AddedPlace = Outcome & { id: string };

export const addPlace: Action<Fields<ShroudedPlace>, AddedPlace> = (draft, fields) => {
  const { id, name } = draft.add(ShroudedPlace, { ...fields, ...dispersedFields(fields) });
  return { id, text: `Added ${name}` };
};

export const copyPlace: Action<Fields<ShroudedPlace>, AddedPlace> = (draft, from, chance) =>
  addPlace(
    draft,
    { ...from, name: `${from.name.slice(0, NAME_LIMIT - 7)} (copy)`, example: undefined, dungeon: undefined },
    chance,
  );

/** The book's example place is added to the campaign when it is first entered. */
export const enterCoast: Action = (draft, _, chance) =>
  enterPlace(
    draft,
    (draft.where(ShroudedPlace, 'example', true)[0] ?? addPlace(draft, COAST, chance)).id,
    chance,
  );

export const shroudDungeon: Action<{ id: string; name: string }> = (draft, { id: dungeon, name }, chance) => {
  const remedies = ['Rest in a safe room', 'Leave the dungeon'];
  const place =
    draft.where(ShroudedPlace, 'dungeon', dungeon)[0] ??
    addPlace(draft, { ...BLANK_PLACE, name, dungeon, remedies }, chance);
  return enterPlace(draft, place.id, chance);
};

export const deletePlace: Action<string> = (draft, id) => {
  const { name } = draft.get(ShroudedPlace, id);
  draft.remove(ShroudedPlace, id);
  return { text: `Deleted ${name}` };
};

/** A manual edit. `patch` is given the place as it is now. */
export const revisePlace: Action<{
  id: string;
  what: string;
  patch: (place: ShroudedPlace) => Partial<Fields<ShroudedPlace>>;
}> = (draft, { id, what, patch }) => {
  const { name } = draft.update(ShroudedPlace, id, patch(draft.get(ShroudedPlace, id)));
  return { text: `Changed the ${what} of ${name}` };
};
