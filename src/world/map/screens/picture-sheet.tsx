import type { VNode } from 'preact';
import { edit, type Fields } from '../../../engine';
import { act, records } from '../../../store';
import { Button, PictureButtons, Sheet, type SheetHandle, Stepper, sheet, Toggle } from '../../../ui';
import { MAP_SIZE } from '../../places/records';
import { MapPicture, PICTURE_SHIFT, PICTURE_SIZES } from '../records';
import { gmMapView } from '../rules/map-view';
import { fillingFit, pictureUnder, setMapPicture, WHOLE_FIT } from '../rules/picture';
import { MapDrawing } from './map-drawing';

export const pictureSheet: SheetHandle = sheet('picture');

function Fitting({ under }: { under: MapPicture }): VNode {
  const change = (fields: Partial<Fields<MapPicture>>, text = 'Fitted the map’s picture'): void =>
    act(edit(MapPicture, under.id, fields, text));
  const shift = { min: -PICTURE_SHIFT, max: PICTURE_SHIFT };
  return (
    <>
      <svg
        class="world-fitting"
        viewBox={`0 0 ${MAP_SIZE} ${MAP_SIZE}`}
        role="img"
        aria-label="The map on its picture"
      >
        <MapDrawing view={gmMapView(records, under.map)} unit={2.5} idPrefix="fitting" />
      </svg>
      <div class="cluster">
        <Button onClick={() => change(WHOLE_FIT)}>Fit inside</Button>
        <Button onClick={() => change(fillingFit(under.picture))}>Fill the map</Button>
      </div>
      <div class="cluster">
        <Stepper
          label="Size, %"
          {...PICTURE_SIZES}
          step={2}
          value={under.size}
          onChange={(size) => change({ size })}
        />
        <Stepper label="East" {...shift} value={under.east} onChange={(east) => change({ east })} />
        <Stepper label="South" {...shift} value={under.south} onChange={(south) => change({ south })} />
      </div>
      <div class="rows">
        <Toggle
          label="On the players’ map"
          detail="They get the whole picture, whatever is hidden"
          on={under.shown}
          onChange={(shown) =>
            change({ shown }, shown ? 'Showed the map’s picture' : 'Hid the map’s picture')
          }
        />
      </div>
    </>
  );
}

export function PictureSheet({ map }: { map: string }): VNode {
  const under = pictureUnder(records, map);
  return (
    <Sheet of={pictureSheet} title="The map’s picture">
      {under ? (
        <Fitting under={under} />
      ) : (
        <p>Lay the map on a picture of your own, and mark places on it.</p>
      )}
      <PictureButtons
        onPicture={(picture) => act(setMapPicture, { map, picture })}
        onRemove={under && (() => act(setMapPicture, { map, picture: undefined }))}
      />
    </Sheet>
  );
}
