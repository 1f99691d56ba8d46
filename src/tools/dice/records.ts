import * as v from 'valibot';
import {
  type Deck,
  defineKind,
  defineSingleton,
  field,
  isWhole,
  type Kind,
  MAJOR_ARCANA,
  MINOR_ARCANA,
  NOTATION_LIMIT,
  type RecordOf,
  USAGE_SIZES,
} from '../../engine';

export const Favourite = defineKind(
  'favourite-roll',
  { name: field.name, notation: field.text(NOTATION_LIMIT) },
  { noun: ['favourite', 'favourites'], limit: 200, sameAs: ['name', 'notation'] },
);
export type Favourite = RecordOf<typeof Favourite>;

export const UsageDie = defineKind(
  'usage-die',
  {
    name: field.name,
    /** 0 once it is used up. */
    size: v.picklist([0, ...USAGE_SIZES]),
  },
  { noun: ['usage die', 'usage dice'], limit: 200, sameAs: ['name'] },
);
export type UsageDie = RecordOf<typeof UsageDie>;

function deck(size: number): v.GenericSchema<Deck> {
  const cards = field.list(field.whole(0, size - 1), size);
  return v.pipe(
    v.object({ pile: cards, discard: cards }),
    v.check((piles) => isWhole(piles, size), 'must hold each of its cards once'),
  );
}

/** A deck is one field, so that no merge can put a card in both piles. It is absent until first used. */
export const Decks = defineSingleton(
  'decks',
  { major: v.optional(deck(MAJOR_ARCANA.length)), minor: v.optional(deck(MINOR_ARCANA.length)) },
  {},
  'pair of decks',
  { quiet: true },
);

export const kinds: Kind[] = [Favourite, UsageDie, Decks];
