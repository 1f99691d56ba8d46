import * as v from 'valibot';
import * as field from '../../engine/fields';
import { defineSingleton, type Kind, type RecordOf } from '../../engine/records';

/** The d6 faces behind the village's tags (0 for none), and what the GM has said is so. */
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

export const kinds: Kind[] = [HomeVillage];
