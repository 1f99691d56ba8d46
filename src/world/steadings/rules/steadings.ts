import { LINK_TAGS } from '../../../content/dungeon-world/steadings/tags';
import { SCALES, type Scale, type TagName } from '../../../content/perilous-wilds/fates/steading-tags';
import { capitalised, clamp, type Draft, type Outcome, type Records, refuse } from '../../../engine';
import { Place } from '../../places/records';
import { Attack, Steading, SteadingTag } from '../records';

export const SCALE_NAMES = Object.keys(SCALES) as Scale[];

export function steadingAt(records: Records, place: string): Steading | undefined {
  return records.all(Steading).find((steading) => steading.place === place);
}

export function placeOfSteading(records: Records, steading?: string): Place | undefined {
  return records.find(Place, records.find(Steading, steading)?.place);
}

export function steadingName(records: Records, steading: string): string {
  return placeOfSteading(records, steading)?.name || 'A steading';
}

export function tagsOf(records: Records, steading: string): SteadingTag[] {
  return records.where(SteadingTag, 'steading', steading);
}

/** "Need (food)", "Oath (Irongate)", "Market". */
export function tagText(records: Records, { name, argument, link }: SteadingTag): string {
  const about = link ? steadingName(records, link) : argument;
  return about ? `${name} (${about})` : name;
}

/** "Poor, Steady, Militia, Need (food)". */
export function steadingSummary(records: Records, steading: Steading): string {
  const levels = SCALE_NAMES.map((scale) => SCALES[scale][steading[scale]]?.replace('None', 'no defenses'));
  return [...levels, ...new Set(tagsOf(records, steading.id).map((tag) => tagText(records, tag)))].join(', ');
}

/** Moves along a scale, stopping at its ends. */
export function shiftScale(
  draft: Draft,
  { steading, scale, by }: { steading: string; scale: Scale; by: number },
): Outcome {
  const step = clamp(draft.get(Steading, steading)[scale] + by, 0, SCALES[scale].length - 1);
  draft.update(Steading, steading, { [scale]: step });
  return { text: `${steadingName(draft, steading)}: ${capitalised(scale)} is ${SCALES[scale][step]}` };
}

export interface NewTag {
  steading: string;
  name: TagName;
  argument?: string;
  link?: string;
  hint?: string;
  /** Left out, a rewritten tag keeps its own. */
  supplied?: boolean;
}

/** Adds a tag, or rewrites the one with `id`. No tag is held twice, unless it is still to be named. */
export function addTag(draft: Draft, { id, ...tag }: NewTag & { id?: string }): Outcome & { id: string } {
  const { steading, name, hint, supplied } = tag;
  draft.get(Steading, steading);
  const link = tag.link && LINK_TAGS.includes(name) ? draft.get(Steading, tag.link).id : undefined;
  if (link === steading) refuse(`A steading cannot have ${name} with itself.`);
  const argument = link ? '' : (tag.argument ?? '').trim();
  const duplicate = tagsOf(draft, steading).find(
    (other) =>
      other.id !== id &&
      !hint &&
      other.name === name &&
      other.link === link &&
      other.argument.toLowerCase() === argument.toLowerCase(),
  );
  if (duplicate && id) draft.remove(SteadingTag, id);
  const fields = { steading, name, argument, link, hint, ...(supplied && { supplied }) };
  const saved = duplicate ?? (id ? draft.update(SteadingTag, id, fields) : draft.add(SteadingTag, fields));
  return { text: `${steadingName(draft, steading)} has ${tagText(draft, saved)}`, id: saved.id };
}

export function removeTag(draft: Draft, id: string): Outcome {
  const tag = draft.get(SteadingTag, id);
  draft.remove(SteadingTag, id);
  return { text: `${steadingName(draft, tag.steading)} lost ${tagText(draft, tag)}` };
}

/** Call it before the place is removed: links to its steading keep its name, as placeholders. */
export function removeSteadingAt(draft: Draft, place: string): void {
  for (const { id } of draft.where(Steading, 'place', place)) {
    const argument = steadingName(draft, id);
    for (const tag of draft.where(SteadingTag, 'link', id))
      draft.update(SteadingTag, tag.id, { link: undefined, argument });
    for (const attack of draft.all(Attack).filter(({ on, by }) => on === id || by === id)) {
      if (attack.marched && attack.by) shiftScale(draft, { steading: attack.by, scale: 'defenses', by: 1 });
    }
    draft.remove(Steading, id);
  }
}

/** Every Oath, Trade and Enmity that joins two places, from its holder. */
export function linksBetween(records: Records): { id: string; name: TagName; from: Place; to: Place }[] {
  return records.all(SteadingTag).flatMap(({ id, name, steading, link }) => {
    const [from, to] = [placeOfSteading(records, steading), placeOfSteading(records, link)];
    return from && to ? [{ id, name, from, to }] : [];
  });
}
