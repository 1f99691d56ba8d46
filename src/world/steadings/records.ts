import * as v from 'valibot';
import { TAG_NAMES } from '../../content/dungeon-world/steadings/tags';
import { defineKind, field, type Kind, type RecordOf } from '../../engine';

export const STEADING_TYPES = ['village', 'town', 'keep', 'city'] as const;

/** Its name is its place's. Each scale is a step of `SCALES`, counted from 0. */
export const Steading = defineKind(
  'steading',
  {
    place: field.ref,
    type: v.picklist([...STEADING_TYPES, 'ghost town']),
    prosperity: field.count(0, 4),
    population: field.count(0, 4),
    defenses: field.count(0, 6),
    /** Its feature and problem, in words. */
    about: v.optional(field.line),
    /** Open questions about a row of its tables: whether it applies, who lives there, or one of its `asks`. */
    questions: v.optional(
      field.list(
        v.object({
          table: field.ref,
          total: field.whole(1, 12),
          part: v.picklist(['feature', 'either', 0, 1]),
        }),
        8,
      ),
    ),
  },
  {
    limit: 2000,
    owner: { place: ['place'] },
    onePer: ['place'],
    labels: { type: 'Size', about: 'Feature and problem' },
  },
);
export type Steading = RecordOf<typeof Steading>;

export const SteadingTag = defineKind(
  'steading-tag',
  {
    steading: field.ref,
    name: v.picklist(TAG_NAMES),
    /** The "food" of Need (food), or a placeholder's name. Empty while there is a link. */
    argument: field.name,
    /** The steading that an Oath, Trade or Enmity names. */
    link: v.optional(field.ref),
    /** A prompt for the argument, while the GM has not named it. */
    hint: v.optional(field.name),
    /** A Need that is met for as long as the steading has any Trade. */
    supplied: v.optional(field.flag),
  },
  {
    noun: ['steading tag', 'steading tags'],
    owner: { steading: ['steading'] },
    links: { link: ['steading'] },
    sameAs: ['steading', 'name', 'argument', 'link'],
    labels: { argument: 'Detail', link: 'Other steading' },
  },
);
export type SteadingTag = RecordOf<typeof SteadingTag>;

/** A siege, by a steading or by other enemies. If `marched`, the attacker regains a step of Defenses afterwards. */
export const Attack = defineKind(
  'steading-attack',
  { on: field.ref, by: v.optional(field.ref), marched: field.flag },
  { noun: ['siege', 'sieges'], owner: { on: ['steading'], by: ['steading'] }, sameAs: ['on', 'by'] },
);
export type Attack = RecordOf<typeof Attack>;

export const kinds: readonly Kind[] = [Steading, SteadingTag, Attack];
