import { LINK_TAGS } from '../../../content/dungeon-world/steadings/tags';
import { steadingTable } from '../../../content/perilous-wilds/fates/steading';
import {
  SCALES,
  type SteadingSize,
  type SteadingTags,
  type TagName,
} from '../../../content/perilous-wilds/fates/steading-tags';
import type { Chance, Draft, Outcome, TableRegistry, TableResult } from '../../../engine';
import { childOf, Roller, refuse, rowFor, rowOf, searchKey } from '../../../engine';
import { Place } from '../../places/records';
import { placeName } from '../../places/rules/naming';
import { addPlace, placeTitle } from '../../places/rules/places';
import { Steading, SteadingTag } from '../records';
import { addQuestion, applyEffect, applyRow } from './effects';
import { addTag, steadingAt, steadingSummary } from './steadings';

/** A place that is on the map already, or the name and spot of a new one. */
export interface SteadingSite {
  place?: string;
  name?: string;
  x?: number;
  y?: number;
}

export type FoundingOutcome = Outcome & { id: string; place: string };

function foundingOutcome(draft: Draft, id: string): FoundingOutcome {
  const steading = draft.get(Steading, id);
  const { place, type } = steading;
  return {
    id,
    place,
    text: `${placeTitle(draft.get(Place, place))}, a ${type}: ${steadingSummary(draft, steading)}`,
  };
}

export function defaultTagsOf(size: SteadingSize): SteadingTags {
  return (
    steadingTable.rows.find(({ effect }) => effect?.size === size)?.effect ??
    refuse('There is no such steading.')
  );
}

/** A steading with its size's defaults, or with `tags` in their place. Placeholders of its name become links to it. */
export function foundSteading(
  draft: Draft,
  {
    size,
    tags = defaultTagsOf(size),
    place,
    ...spot
  }: SteadingSite & { size: SteadingSize; tags?: SteadingTags },
): FoundingOutcome {
  const placeId =
    place ??
    addPlace(draft, { ...spot, type: 'steading', name: spot.name?.trim() || `New ${size}` }).place.id;
  const { name } = draft.get(Place, placeId);
  if (steadingAt(draft, placeId)) refuse(`${placeTitle(draft.get(Place, placeId))} has its tags already.`);
  const { id } = draft.add(Steading, {
    place: placeId,
    type: size,
    prosperity: SCALES.prosperity.indexOf(tags.prosperity),
    population: SCALES.population.indexOf(tags.population),
    defenses: SCALES.defenses.indexOf(tags.defenses),
  });
  for (const tag of draft.all(SteadingTag))
    if (
      LINK_TAGS.includes(tag.name) &&
      tag.argument &&
      (searchKey(tag.argument) || tag.argument) === (searchKey(name) || name)
    )
      addTag(draft, { ...tag, link: id });
  applyEffect(draft, id, { adds: tags.tags });
  return foundingOutcome(draft, id);
}

/** Whether the links on the map show that a steading has earned its feature. */
function earnsFeature(draft: Draft, id: string, size: SteadingSize): boolean {
  const incoming = (name: TagName): boolean =>
    draft.where(SteadingTag, 'link', id).some((tag) => tag.name === name);
  if (size === 'town') return incoming('Trade');
  return size !== 'village' && incoming('Oath') && (size === 'keep' || incoming('Trade'));
}

/** Totals on the size's two tables, with 0 for none. */
interface RowTotals {
  feature?: number;
  problem?: number;
}

function foundWithRows(
  draft: Draft,
  site: SteadingSite,
  size: SteadingSize,
  { feature, problem }: RowTotals,
  chosen = false,
): FoundingOutcome {
  const { id } = foundSteading(draft, { ...site, size });
  const table = `${steadingTable.id}/${size}`;
  if (feature) {
    const ref = { table: `${table}/feature`, total: feature };
    if (chosen || earnsFeature(draft, id, size)) applyRow(draft, id, ref);
    else addQuestion(draft, id, { ...ref, part: 'feature' });
  }
  if (problem) applyRow(draft, id, { table: `${table}/problem`, total: problem });
  return foundingOutcome(draft, id);
}

/** Makes the steading that a result of `wilds/steading` describes. */
export function steadingFromResult(
  draft: Draft,
  { result, ...site }: SteadingSite & { result: TableResult },
): FoundingOutcome {
  const size = rowOf(steadingTable, result)?.effect?.size ?? 'village';
  const [name, feature, problem] = ['name', 'feature', 'problem'].map((key) => childOf(result, key));
  return foundWithRows(draft, { ...site, name: site.name || placeName(name ?? result) }, size, {
    feature: feature?.total,
    problem: problem?.total,
  });
}

/** Rolls whatever is not chosen. */
export function rollSteading(
  draft: Draft,
  {
    tables,
    size: picked,
    feature,
    problem,
    ...site
  }: SteadingSite & RowTotals & { tables: TableRegistry; size?: SteadingSize },
  chance: Chance,
): FoundingOutcome {
  const roller = new Roller(tables, chance);
  const size = picked ?? rowFor(steadingTable, chance.die(12, 'Steading')).effect?.size ?? 'village';
  const roll = (part: string): number | undefined => roller.roll(`${steadingTable.id}/${size}/${part}`).total;
  const rows = { feature: feature ?? roll('feature'), problem: problem ?? roll('problem') };
  const name = site.place ? '' : site.name?.trim() || placeName(roller.roll('wilds/steading-name'));
  return foundWithRows(draft, { ...site, name }, size, rows, feature !== undefined);
}

/** Rolls the steading that a tag names, or has yet to name, and links the two. */
export function rollLinkedSteading(
  draft: Draft,
  { tag, tables }: { tag: string; tables: TableRegistry },
  chance: Chance,
): FoundingOutcome {
  const placeholder = draft.get(SteadingTag, tag);
  const place = draft
    .where(Place, 'type', 'steading')
    .find(({ id, name }) => name === placeholder.argument && !steadingAt(draft, id))?.id;
  const founded = rollSteading(draft, { tables, place, name: placeholder.argument }, chance);
  if (draft.find(SteadingTag, tag)) addTag(draft, { ...placeholder, link: founded.id, hint: undefined });
  return founded;
}
