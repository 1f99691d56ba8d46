import * as v from 'valibot';
import * as field from '../../engine/fields';
import { defineSingleton, type Kind, type RecordOf } from '../../engine/records';

/** On a player's device: whose it is, and the GM's campaign once a parcel has come from it. */
export const DeviceOwner = defineSingleton(
  'seat',
  { player: field.name, table: v.optional(field.ref), tableName: v.optional(field.name) },
  { player: '' },
);
export type DeviceOwner = RecordOf<typeof DeviceOwner>;

export const kinds: Kind[] = [DeviceOwner];
