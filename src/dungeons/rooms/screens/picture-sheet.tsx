import type { VNode } from 'preact';
import { edit, type Picture } from '../../../engine';
import { act } from '../../../store';
import { PictureField, Sheet, type SheetHandle, sheet, Toggle } from '../../../ui';
import { Dungeon } from '../records';

export const pictureSheet: SheetHandle = sheet('map-picture');

export function PictureSheet({ dungeon: { id, name, picture, pictureShown } }: { dungeon: Dungeon }): VNode {
  const setPicture = (next?: Picture): void =>
    act(
      edit(
        Dungeon,
        id,
        { picture: next, pictureShown: undefined },
        `${next ? 'Set' : 'Removed'} the picture of ${name}`,
      ),
    );
  const setShown = (shown: boolean): void =>
    act(
      edit(Dungeon, id, { pictureShown: shown }, `${shown ? 'Showed' : 'Hid'} the whole picture of ${name}`),
    );
  return (
    <Sheet of={pictureSheet} title="The map’s picture">
      <PictureField picture={picture} alt={`Map of ${name}`} onChange={setPicture} />
      {picture && (
        <div class="rows">
          <Toggle
            label="Show players the whole picture"
            detail="It also goes to their devices. Otherwise they see it only here, round the rooms they have entered."
            on={!!pictureShown}
            onChange={setShown}
          />
        </div>
      )}
    </Sheet>
  );
}
