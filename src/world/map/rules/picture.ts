import { type Action, type Picture, type Records, refuse } from '../../../engine';
import { MAP_SIZE, Place } from '../../places/records';
import { MapPicture, PICTURE_SIZES } from '../records';

/** A picture and where it lies, in the map's own coordinates. */
export interface PlacedPicture {
  picture: Picture;
  x: number;
  y: number;
  width: number;
  height: number;
}

type Fit = Pick<MapPicture, 'size' | 'east' | 'south'>;

/** All of the picture is on the map. */
export const WHOLE_FIT: Fit = { size: 100, east: 0, south: 0 };

/** All of the map is on the picture. */
export function fillingFit({ width, height }: Picture): Fit {
  const size = Math.ceil((100 * Math.max(width, height)) / Math.min(width, height));
  return { ...WHOLE_FIT, size: Math.min(size, PICTURE_SIZES.max) };
}

export function pictureUnder(records: Records, map: string): MapPicture | undefined {
  return records.where(MapPicture, 'map', map)[0];
}

export function placed({ picture, size, east, south }: MapPicture): PlacedPicture {
  const hundredth = MAP_SIZE / 100;
  const scale = (size * hundredth) / Math.max(picture.width, picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const [x, y] = [(MAP_SIZE - width) / 2 + east * hundredth, (MAP_SIZE - height) / 2 + south * hundredth];
  return { picture, x, y, width, height };
}

/** A new picture is secret, even if the one that it replaces was shown. */
export const setMapPicture: Action<{ map: string; picture: Picture | undefined }> = (
  draft,
  { map, picture },
) => {
  if (map) draft.get(Place, map);
  const old = pictureUnder(draft, map);
  if (!picture) {
    draft.remove(MapPicture, old?.id ?? refuse('This map has no picture.'));
    return { text: 'Removed the map’s picture' };
  }
  if (old) draft.update(MapPicture, old.id, { picture, shown: false });
  else draft.add(MapPicture, { map, picture, ...WHOLE_FIT, shown: false });
  return { text: 'Laid the map on a picture' };
};
