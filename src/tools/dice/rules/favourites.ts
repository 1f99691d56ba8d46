import { type Action, type Fields, NAME_LIMIT } from '../../../engine';
import { Favourite } from '../records';
import { parseForAnyone } from './abilities';
import { rollNamed } from './tray';

/** Refuses what cannot be rolled. With no name, a favourite takes its label or its notation. */
function checkedFields({ name, notation }: Fields<Favourite>): Fields<Favourite> {
  const { label } = parseForAnyone(notation);
  return { name: name.trim() || (label || notation.trim()).slice(0, NAME_LIMIT), notation: notation.trim() };
}

export const addFavourite: Action<Fields<Favourite>> = (draft, fields) => ({
  text: `Saved ${draft.add(Favourite, checkedFields(fields)).name}`,
});

export const changeFavourite: Action<{ id: string } & Partial<Fields<Favourite>>> = (
  draft,
  { id, ...patch },
) => {
  const { name, notation } = draft.update(
    Favourite,
    id,
    checkedFields({ ...draft.get(Favourite, id), ...patch }),
  );
  return { text: `${name} rolls ${notation}` };
};

export const removeFavourite: Action<string> = (draft, id) => {
  const { name } = draft.get(Favourite, id);
  draft.remove(Favourite, id);
  return { text: `Removed ${name}` };
};

export const rollFavourite: Action<string> = (draft, id, chance) => {
  const { name, notation } = draft.get(Favourite, id);
  return rollNamed(notation, chance, name);
};
