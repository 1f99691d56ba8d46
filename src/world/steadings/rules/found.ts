import { LINKING } from '../../../content/dungeon-world/steadings/tags';
import { steadingTable } from '../../../content/perilous-wilds/fates/steading';
import {
  SCALES,
  type SteadingSize,
  type SteadingTags,
  type TagName,
} from '../../../content/perilous-wilds/fates/steading-tags';
import type { Outcome } from '../../../engine/action';
import type { Chance } from '../../../engine/chance';
import type { Draft } from '../../../engine/draft';
import { refuse } from '../../../engine/refusal';
import { searchKey } from '../../../engine/search-item';
import { childOf, rowOf, type TableResult } from '../../../engine/tables/result';
import { Roller } from '../../../engine/tables/roller';
import { rowFor, type TableRegistry } from '../../../engine/tables/table';
import { Place } from '../../map/records';
import { placeName } from '../../map/rules/naming';
import { addPlace, titleOf } from '../../map/rules/places';
import { Steading, SteadingTag } from '../records';
import { applyEffect, ask, takeRow } from './effects';
import { addTag, steadingAt, summaryOf } from './steadings';

/** A place that is on the map already, or the name and spot of a new one. */
export interface Site {
  place?: string;
  name?: string;
  x?: number;
  y?: number;
}

export type Founded = Outcome & { id: string; place: string };

function told(draft: Draft, id: string): Founded {
  const steading = draft.get(Steading, id);
  const { place, type } = steading;
  return { id, place, text: `${titleOf(draft.get(Place, place))}, a ${type}: ${summaryOf(draft, steading)}` };
}

export function defaultsOf(size: SteadingSize): SteadingTags {
  return (
    steadingTable.rows.find(({ effect }) => effect?.size === size)?.effect ??
    refuse('There is no such steading.')
  );
}

/** A steading with its size's defaults, or with `tags` in their place. Placeholders of its name become links to it. */
export function foundSteading(
  draft: Draft,
  { size, tags = defaultsOf(size), place, ...spot }: Site & { size: SteadingSize; tags?: SteadingTags },
): Founded {
  const at =
    place ??
    addPlace(draft, { ...spot, type: 'steading', name: spot.name?.trim() || `New ${size}` }).place.id;
  const { name } = draft.get(Place, at);
  if (steadingAt(draft, at)) refuse(`${titleOf(draft.get(Place, at))} has its tags already.`);
  const { id } = draft.add(Steading, {
    place: at,
    type: size,
    prosperity: SCALES.prosperity.indexOf(tags.prosperity),
    population: SCALES.population.indexOf(tags.population),
    defenses: SCALES.defenses.indexOf(tags.defenses),
  });
  for (const tag of draft.all(SteadingTag))
    if (
      LINKING.includes(tag.name) &&
      tag.argument &&
      (searchKey(tag.argument) || tag.argument) === (searchKey(name) || name)
    )
      addTag(draft, { ...tag, link: id });
  applyEffect(draft, id, { adds: tags.tags });
  return told(draft, id);
}

/** Whether the links on the map show that a steading has earned its feature. */
function earnsFeature(draft: Draft, id: string, size: SteadingSize): boolean {
  const incoming = (name: TagName): boolean =>
    draft.where(SteadingTag, 'link', id).some((tag) => tag.name === name);
  if (size === 'town') return incoming('Trade');
  return size !== 'village' && incoming('Oath') && (size === 'keep' || incoming('Trade'));
}

/** Totals on the size's two tables, with 0 for none. */
interface Rows {
  feature?: number;
  problem?: number;
}

function build(
  draft: Draft,
  site: Site,
  size: SteadingSize,
  { feature, problem }: Rows,
  chosen = false,
): Founded {
  const { id } = foundSteading(draft, { ...site, size });
  const table = `${steadingTable.id}/${size}`;
  if (feature) {
    const at = { table: `${table}/feature`, total: feature };
    if (chosen || earnsFeature(draft, id, size)) takeRow(draft, id, at);
    else ask(draft, id, { ...at, part: 'feature' });
  }
  if (problem) takeRow(draft, id, { table: `${table}/problem`, total: problem });
  return told(draft, id);
}

/** Makes the steading that a result of `wilds/steading` describes. */
export function steadingFromLine(draft: Draft, { line, ...site }: Site & { line: TableResult }): Founded {
  const size = rowOf(steadingTable, line)?.effect?.size ?? 'village';
  const [name, feature, problem] = ['name', 'feature', 'problem'].map((key) => childOf(line, key));
  return build(draft, { ...site, name: site.name || placeName(name ?? line) }, size, {
    feature: feature?.total,
    problem: problem?.total,
  });
}

/** Rolls whatever is not chosen. */
export function rollSteading(
  draft: Draft,
  {
    shelf,
    size: picked,
    feature,
    problem,
    ...site
  }: Site & Rows & { shelf: TableRegistry; size?: SteadingSize },
  chance: Chance,
): Founded {
  const roller = new Roller(shelf, chance);
  const size = picked ?? rowFor(steadingTable, chance.die(12, 'Steading')).effect?.size ?? 'village';
  const roll = (part: string): number | undefined => roller.roll(`${steadingTable.id}/${size}/${part}`).total;
  const rows = { feature: feature ?? roll('feature'), problem: problem ?? roll('problem') };
  const name = site.place ? '' : site.name?.trim() || placeName(roller.roll('wilds/steading-name'));
  return build(draft, { ...site, name }, size, rows, feature !== undefined);
}

/** Rolls the steading that a tag names, or has yet to name, and links the two. */
export function realise(
  draft: Draft,
  { tag, shelf }: { tag: string; shelf: TableRegistry },
  chance: Chance,
): Founded {
  const held = draft.get(SteadingTag, tag);
  const place = draft
    .where(Place, 'type', 'steading')
    .find(({ id, name }) => name === held.argument && !steadingAt(draft, id))?.id;
  const made = rollSteading(draft, { shelf, place, name: held.argument }, chance);
  if (draft.find(SteadingTag, tag)) addTag(draft, { ...held, link: made.id, hint: undefined });
  return made;
}
