import type { Action, Draft, Outcome } from '../../../engine';
import { Place, Way, World } from '../../places/records';
import { placeTitle, updateContainers } from '../../places/rules/places';
import { removeSteadingAt } from '../../steadings/rules/steadings';

/** Removes the place's own map too. What lay inside a region or area stays. */
export function removePlace(draft: Draft, id: string): Outcome {
  const place = draft.get(Place, id);
  for (const inner of draft.where(Place, 'map', id)) removePlace(draft, inner.id);
  if (draft.one(World).party === id) draft.set(World, { party: place.map || undefined });
  removeSteadingAt(draft, id);
  draft.remove(Place, id);
  updateContainers(draft, place);
  return { text: `Removed ${placeTitle(place)}` };
}

export const removeFromMap: Action<string> = (draft, id) => {
  if (draft.find(Place, id)) return removePlace(draft, id);
  const text = `Removed ${placeTitle(draft.get(Way, id))}`;
  draft.remove(Way, id);
  return { text };
};
