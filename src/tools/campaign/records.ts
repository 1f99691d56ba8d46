import * as v from 'valibot';
import { defineSingleton, field, type Kind, type RecordOf } from '../../engine';

/** On a player's device: whose it is, and the GM's campaign once a parcel has come from it. */
export const DeviceOwner = defineSingleton(
  'seat',
  { player: field.name, table: v.optional(field.ref), tableName: v.optional(field.name) },
  { player: '' },
);
export type DeviceOwner = RecordOf<typeof DeviceOwner>;

/** The party's name, and its food in words: "3 days" and "19 rations, 6 mouths". */
export const foodSchema = v.object({ party: field.name, days: field.name, larder: field.name });

/** On a player's device: the party's food and the players' maps, as the GM last sent them. */
export const PlayerView = defineSingleton(
  'tidings',
  {
    food: v.optional(foodSchema),
    // Only the domain that draws a map knows its shape.
    maps: v.optional(
      v.object({
        dungeons: field.list(v.object({ name: field.name, chart: v.unknown() }), 500),
        lands: field.list(v.object({ title: field.name }), 5001),
      }),
    ),
  },
  {},
  'view of the party',
);
export type PlayerView = RecordOf<typeof PlayerView>;

export const kinds: Kind[] = [DeviceOwner, PlayerView];
