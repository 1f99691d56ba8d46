import * as field from '../../engine/fields';
import { defineKind, type Kind, type RecordOf } from '../../engine/records';

/** The class and alignment that a character chose at graduation. */
export const Career = defineKind('career', {
  character: field.ref,
  /** The id of one of the eight classes; empty for a class of one's own. */
  playbook: field.ref,
  alignment: field.name,
  /** The deed that earns the alignment's XP. */
  creed: field.line,
});
export type Career = RecordOf<typeof Career>;

/** An advanced move, a spell or a choice within a move, in the player's words. */
export const FurtherMove = defineKind(
  'further-move',
  { character: field.ref, name: field.name, text: field.note },
  { noun: ['further move', 'further moves'] },
);
export type FurtherMove = RecordOf<typeof FurtherMove>;

export const kinds: Kind[] = [Career, FurtherMove];
