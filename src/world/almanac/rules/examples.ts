import { EXAMPLE_ALMANACS, type ExamplePlace } from '../../../content/perilous-wilds/almanac/examples';
import { type Draft, type Outcome, refuse } from '../../../engine';
import { Place } from '../../places/records';
import { addPlace, isLand } from '../../places/rules/places';
import { PlaceTag, PreparedEntry } from '../records';
import { writeAlmanacPage } from './pages';

function addExamplePlace(draft: Draft, example: ExamplePlace, parent: Place | undefined): Place {
  const { name, type, terrain, tags, details = '' } = example;
  // Only land holds places. A steading's sites go on its own map.
  const where = parent && (isLand(parent) ? { within: parent.id } : { map: parent.id });
  const { place } = addPlace(draft, { name, type, ...where, ...(isLand(example) && { terrain }) });
  for (const tag of tags) {
    const [name = '', argument = ''] = tag.split(/ \(|\)/);
    draft.add(PlaceTag, { place: place.id, name, argument });
  }
  const text = isLand(example) ? details : `${terrain}. ${details}`.trim();
  if (text) writeAlmanacPage(draft, { place: place.id, details: text });
  return place;
}

/** Copies the book's almanac of this region to the map, as the GM's own. */
export function addExampleAlmanac(draft: Draft, name: string): Outcome & { id: string } {
  const { places, entries } =
    EXAMPLE_ALMANACS.find((one) => one.places[0].name === name) ?? refuse('The book has no such almanac.');
  if (draft.all(Place).some((place) => place.type === 'region' && place.name === name))
    refuse(`${name} is on the map already.`);
  const [first, ...rest] = places;
  const region = addExamplePlace(draft, first, undefined);
  const added = [region];
  for (const example of rest) {
    const parent = added.find((place) => place.name === example.within);
    added.push(addExamplePlace(draft, example, parent));
  }
  for (const { sort, name, text } of entries)
    draft.add(PreparedEntry, { place: region.id, sort, text: `${name}. ${text}`, used: false });
  return { text: `${name} is on the map, with its almanac`, id: region.id };
}
