import { defineKind, field, type Kind, pictureField, type RecordOf } from '../../engine';

export const PICTURE_SIZES = { min: 10, max: 400 };
export const PICTURE_SHIFT = 200;

/** The GM's own picture, which a map is drawn over. */
export const MapPicture = defineKind(
  'map-picture',
  {
    /** As for a place: empty for the campaign map. */
    map: field.ref,
    picture: pictureField,
    /** In hundredths of the map's side: its longer side, and how far its middle is from the map's. */
    size: field.whole(PICTURE_SIZES.min, PICTURE_SIZES.max),
    east: field.whole(-PICTURE_SHIFT, PICTURE_SHIFT),
    south: field.whole(-PICTURE_SHIFT, PICTURE_SHIFT),
    /** The players' map has it too. */
    shown: field.flag,
  },
  {
    noun: ['map picture', 'map pictures'],
    limit: 1000,
    owner: { map: ['place'] },
    onePer: ['map'],
    labels: { shown: 'On the players’ map' },
  },
);
export type MapPicture = RecordOf<typeof MapPicture>;

export const kinds: Kind[] = [MapPicture];
