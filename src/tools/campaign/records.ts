import * as v from 'valibot';
import { defineKind, defineSingleton, field, type Kind, type RecordOf } from '../../engine';

/** On a player's device: whose it is, and the GM's campaign once a parcel has come from it. */
export const DeviceOwner = defineSingleton(
  'seat',
  {
    player: field.name,
    table: v.optional(field.ref),
    tableName: v.optional(field.name),
    /** The id of its `PlayerLink` on the GM's device. */
    link: v.optional(field.ref),
  },
  { player: '' },
  'owner of the device',
  { quiet: true },
);
export type DeviceOwner = RecordOf<typeof DeviceOwner>;

/** The party's name, and its food in words: "3 days" and "19 rations, 6 mouths". */
export const foodSchema = v.object({ party: field.name, days: field.name, larder: field.name });

/** Another player's character, at a glance. `calling` is their class, or else their occupation. */
const glanceSchema = v.object({
  id: field.ref,
  name: field.name,
  player: field.name,
  icon: field.icon,
  calling: field.name,
  level: field.whole(0, 10),
  hp: field.whole(0, 999),
  maxHp: field.whole(1, 999),
  /** "dead", "dying", or their debilities. */
  state: field.line,
});
export type CharacterGlance = v.InferOutput<typeof glanceSchema>;

export const GLANCE_LIMIT = 200;
export const othersSchema = field.list(glanceSchema, GLANCE_LIMIT);

/** On a player's device: the party's food, its other characters and the players' maps, as the GM last sent them. */
export const PlayerView = defineSingleton(
  'tidings',
  {
    food: v.optional(foodSchema),
    others: v.optional(othersSchema),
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
  { bookkeeping: 'device' },
);
export type PlayerView = RecordOf<typeof PlayerView>;

/** On the GM's devices: a player who has a device. Parcels name it by id, so the player can be renamed. */
export const PlayerLink = defineKind(
  'player-link',
  {
    player: field.name,
    /** What parcels call the campaign, which stays the same in a restored copy. */
    table: field.ref,
    /** Their characters at the last exchange, and those that they rolled on their own device. */
    characters: field.list(field.ref, 20_000),
    rolled: field.list(field.ref, 20_000),
  },
  { noun: ['player’s device', 'players’ devices'], limit: 1000, bookkeeping: 'campaign' },
);
export type PlayerLink = RecordOf<typeof PlayerLink>;

export const kinds: Kind[] = [DeviceOwner, PlayerView, PlayerLink];
