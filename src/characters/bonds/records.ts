import { defineKind, field, type Kind, type RecordOf } from '../../engine';

const FIELDS = ['character', 'partner', 'text'] as const;

/** One of a character's bonds. A villager's single bond is a field of the character. */
export const Bond = defineKind(
  'bond',
  {
    character: field.ref,
    /** Whom it is with. It is a name, as a player's device does not hold the other players' characters. */
    partner: field.name,
    /** A blank in it stands for the partner. */
    text: field.line,
  },
  {
    scope: 'character',
    owner: { character: ['character'] },
    players: { sees: FIELDS, changes: FIELDS, adds: true },
    sameAs: FIELDS,
    labels: { partner: 'With', text: 'Bond' },
  },
);
export type Bond = RecordOf<typeof Bond>;

export const kinds: Kind[] = [Bond];
