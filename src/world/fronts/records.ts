import * as v from 'valibot';
import { defineKind, field, type Kind, type RecordOf, withChanges } from '../../engine';

export const FRONT_TYPES = ['adventure', 'campaign'] as const;

/** It has no scope, because the map must know every front's name to keep it from the players. */
export const Front = defineKind(
  'front',
  {
    name: field.name,
    /** That of the front as a whole. Each danger has its own. */
    doom: field.line,
    /** Without one, it is an adventure front. */
    type: v.optional(v.picklist(FRONT_TYPES)),
    notes: v.optional(field.note),
    resolved: v.optional(field.flag),
  },
  {
    noun: ['front', 'fronts'],
    limit: 200,
    sameAs: ['name'],
    labels: { doom: 'Impending doom', notes: 'Description' },
  },
);
export type Front = RecordOf<typeof Front>;

const PART_OF_FRONT = { limit: 5000, scope: 'on-demand', owner: { front: ['front'] } } as const;

export const Danger = defineKind(
  'danger',
  {
    front: field.ref,
    name: field.name,
    /** One of the book's, such as Cult, or empty. */
    subtype: field.name,
    impulse: field.line,
    /** One of the book's six, or empty. `doom` is the form that it takes. */
    doomType: field.name,
    doom: field.line,
    notes: field.note,
  },
  {
    ...PART_OF_FRONT,
    labels: { subtype: 'Type', doomType: 'Kind of doom', doom: 'Impending doom', notes: 'Description' },
  },
);
export type Danger = RecordOf<typeof Danger>;

export const Portent = defineKind(
  'portent',
  {
    front: field.ref,
    /** Without one, it leads to the doom of the front as a whole. */
    danger: v.optional(field.ref),
    text: field.line,
    passed: field.flag,
    /** What it sorts by in place of its id, once it has been moved. */
    order: v.optional(field.name),
  },
  {
    ...PART_OF_FRONT,
    owner: { front: ['front'], danger: ['danger'] },
    // Another device may have moved its danger to another front.
    repairLinks(draft, portent): void {
      const front = draft.find(Danger, portent.danger)?.front ?? portent.front;
      if (front !== portent.front) draft.replace(portent.id, withChanges(portent, { front }));
    },
  },
);
export type Portent = RecordOf<typeof Portent>;

export const Stake = defineKind(
  'stake',
  { front: field.ref, text: field.line, answer: field.line },
  { ...PART_OF_FRONT, noun: ['stakes question', 'stakes questions'], labels: { text: 'Question' } },
);
export type Stake = RecordOf<typeof Stake>;

export const CastMember = defineKind(
  'cast-member',
  { front: field.ref, person: field.ref },
  {
    ...PART_OF_FRONT,
    noun: ['member of a cast', 'members of casts'],
    owner: { front: ['front'], person: ['person'] },
    onePer: ['front', 'person'],
  },
);
export type CastMember = RecordOf<typeof CastMember>;

export const kinds: Kind[] = [Front, Danger, Portent, Stake, CastMember];
