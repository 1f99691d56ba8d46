import * as v from 'valibot';
import { defineKind, field, type Kind, type RecordOf } from '../../engine';

/** A spell that a move has a character choose: for the Spellbook, a race move, Prodigy and the like. */
export const ChosenSpell = defineKind(
  'chosen-spell',
  { character: field.ref, move: field.ref, spell: field.ref },
  {
    noun: ['chosen spell', 'chosen spells'],
    scope: 'character',
    owner: { character: ['character'] },
    players: { sees: ['character', 'move', 'spell'], changes: ['character', 'move', 'spell'], adds: true },
    onePer: ['character', 'move', 'spell'],
  },
);
export type ChosenSpell = RecordOf<typeof ChosenSpell>;

/** A spell from the last Prepare Spells or Commune. A cantrip or rote has a record only once it is `lost`. */
export const PreparedSpell = defineKind(
  'prepared-spell',
  {
    character: field.ref,
    /** The class that they cast it as, which need not be the spell's own. */
    class: v.picklist(['wizard', 'cleric']),
    spell: field.ref,
    /** Forgotten or revoked. */
    lost: field.flag,
  },
  {
    noun: ['prepared spell', 'prepared spells'],
    scope: 'character',
    owner: { character: ['character'] },
    players: {
      sees: ['character', 'class', 'spell', 'lost'],
      changes: ['character', 'class', 'spell', 'lost'],
      adds: true,
    },
    onePer: ['character', 'class', 'spell'],
    labels: { lost: 'Forgotten or revoked' },
  },
);
export type PreparedSpell = RecordOf<typeof PreparedSpell>;

/** A spell that a character has cast, and that is still in force. */
export const ActiveSpell = defineKind(
  'active-spell',
  {
    character: field.ref,
    spell: field.ref,
    /** Those of the party whom it is cast on. */
    targets: field.list(field.ref, 2),
    hold: v.optional(field.count(0, 99)),
    boost: v.optional(v.picklist(['maximized', 'doubled', 'two-targets'])),
  },
  {
    noun: ['ongoing spell', 'ongoing spells'],
    scope: 'character',
    owner: { character: ['character'] },
    players: {
      sees: ['character', 'spell', 'targets', 'hold', 'boost'],
      changes: ['character', 'spell', 'targets', 'hold', 'boost'],
      adds: true,
    },
  },
);
export type ActiveSpell = RecordOf<typeof ActiveSpell>;

export const kinds: Kind[] = [ChosenSpell, PreparedSpell, ActiveSpell];
