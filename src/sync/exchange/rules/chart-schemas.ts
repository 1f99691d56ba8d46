import * as v from 'valibot';
import { field, pictureField } from '../../../engine';
import { PLACE_TYPES, WAY_TYPES } from '../../../world';

const coordinate = field.amount(-1e6, 1e6);
const xy = { x: coordinate, y: coordinate };
const spot = v.object(xy);
const spots = field.list(spot, 5000);
const { name, icon, flag, ref } = field;

export const dungeonChart = v.object({
  picture: v.optional(pictureField),
  chambers: field.list(
    v.object({
      ...xy,
      card: field.whole(0, 999),
      numeral: name,
      name: field.line,
      marks: field.list(v.literal('party'), 1),
    }),
    100,
  ),
  corridors: field.list(
    v.object({
      from: spot,
      to: spot,
      name: field.line,
      icon,
      width: v.picklist(['none', 'narrow', 'double', 'wagon']),
      opened: flag,
      stub: v.optional(flag),
      shut: v.optional(v.picklist(['from', 'to'])),
    }),
    2000,
  ),
});

export const landChart = v.object({
  title: name,
  places: field.list(
    v.object({
      ...xy,
      id: ref,
      type: v.picklist(PLACE_TYPES),
      name,
      icon,
      outline: v.optional(spots),
      terrain: v.optional(name),
    }),
    5000,
  ),
  ways: field.list(v.object({ id: ref, type: v.picklist(WAY_TYPES), name, points: spots }), 5000),
  party: v.optional(spot),
  hexes: flag,
  picture: v.optional(
    v.object({ ...xy, picture: pictureField, width: field.amount(0, 1e6), height: field.amount(0, 1e6) }),
  ),
});

/** The players' maps, as they must be when they come from another device. */
export const mapsSchema = v.object({
  dungeons: field.list(v.object({ name, chart: dungeonChart }), 500),
  lands: field.list(landChart, 5001),
});
