import * as v from 'valibot';
import { field, pictureHash, refuse } from '../../engine';
import { FORMAT } from '../../store';
import { versionsSchema } from '../exchange/records';
import { idSchema, RECORD_LIMIT } from '../exchange/rules/parcel';
import { roleSchema } from './devices';

/** The link's own version, then the format's. Both ends must have the same. */
export const VERSION = `1.${FORMAT}`;

const type = v.literal;
/** A round lasts from one `offer` until something is lost. What belongs to an earlier one is passed over. */
const round = field.name;

/** From the host: what the guest is paired as, and what it needs to find its copy of the campaign. */
const offer = v.object({
  type: type('offer'),
  round,
  role: roleSchema,
  table: v.optional(idSchema),
  /** For a player, the ids of their links. For a GM's device, those of the devices that the host has heard of. */
  known: field.list(field.text(130), 10_000),
});

/** The guest's answer: what it has. A GM's device that lacks the campaign says nothing. */
const hello = v.object({
  type: type('hello'),
  round,
  has: v.optional(versionsSchema),
  link: v.optional(idSchema),
  maps: v.optional(field.ref),
});

const schema = v.variant('type', [
  offer,
  hello,
  v.object({ type: type('campaign'), round, backup: v.string() }),
  v.object({ type: type('parcel'), round, parcel: v.unknown() }),
  /** The sender has sent all that the receiver lacked. */
  v.object({ type: type('sent'), round }),
  v.object({ type: type('linked'), round }),
  v.object({ type: type('want'), round, hashes: field.list(pictureHash, RECORD_LIMIT) }),
  v.object({ type: type('picture'), round, hash: pictureHash, base64: v.string() }),
  /** A guest asks for a new round. */
  v.object({ type: type('again') }),
  v.object({ type: type('side'), name: field.name, body: v.unknown() }),
  v.object({ type: type('refused'), why: field.line }),
  v.object({ type: type('end'), why: field.line }),
]);

export type Message = v.InferOutput<typeof schema>;
export type Offer = v.InferOutput<typeof offer>;
export type Hello = v.InferOutput<typeof hello>;

export const OTHER_VERSION =
  'These devices have different versions of Rushlight. Update both, then link again.';

export function isOtherVersion(json: unknown): boolean {
  const { version } = Object(json);
  return typeof version === 'string' && version !== VERSION;
}

export function readMessage(json: unknown): Message {
  const read = v.safeParse(schema, json, { abortEarly: true });
  return read.success ? read.output : refuse('A message was refused, as it cannot be read.');
}

export function refuseUnexpected(): never {
  return refuse('A message was refused, as that device may not send it.');
}
