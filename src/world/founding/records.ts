import * as v from 'valibot';
import { defineKind, defineSingleton, field, type Kind, type RecordOf } from '../../engine';

/** The step that the guided drawing of a map is on. The turn is the number of things added, plus `lead`. */
export const MapGuide = defineKind(
  'guide',
  {
    map: field.ref,
    step: field.whole(0, 6),
    lead: field.whole(-99_999, 99_999),
  },
  { owner: { map: ['place'] }, onePer: ['map'], quiet: true },
);
export type MapGuide = RecordOf<typeof MapGuide>;

/** What a place is to someone, or what they have heard of it. */
export const PlaceStory = defineKind(
  'tale',
  {
    place: field.ref,
    type: v.picklist(['home', 'work', 'significant', 'rumor']),
    who: field.name,
    /** The character that `who` named, if it was one. They may have been renamed or removed since. */
    person: v.optional(field.ref),
    text: field.line,
  },
  { limit: 5000, scope: 'place', owner: { place: ['place'] }, sameAs: ['place', 'type', 'who', 'text'] },
);
export type PlaceStory = RecordOf<typeof PlaceStory>;

/** The d6 faces behind the village's tags (0 for none), and the options that the GM has ticked. */
export const HomeVillage = defineSingleton(
  'home-village',
  {
    place: v.optional(field.ref),
    feature: field.whole(0, 6),
    problem: field.whole(0, 6),
    answers: field.list(field.name, 9),
  },
  { feature: 0, problem: 0, answers: [] },
  'home village',
);
export type HomeVillage = RecordOf<typeof HomeVillage>;

export const kinds: Kind[] = [MapGuide, PlaceStory, HomeVillage];
