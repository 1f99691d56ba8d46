import type { VNode } from 'preact';
import { capitalised } from '../../../engine';
import { Button, Sheet, type SheetHandle, sheet } from '../../../ui';
import { PLACE_TYPES, WAY_TYPES } from '../../places/records';
import { MAP_ICONS } from '../rules/map-view';
import type { MapToolState } from './use-map-tool';

export const addSheet: SheetHandle = sheet('add');

export function ToolSheet({ map, mapTool }: { map: string; mapTool: MapToolState }): VNode {
  return (
    <Sheet of={addSheet} title="Add to the map">
      <div class="grid world-tools">
        {[...PLACE_TYPES, ...WAY_TYPES]
          .filter((type) => !(map ? ['region', 'steading'] : ['building']).includes(type))
          .map((type) => (
            <Button
              key={type}
              icon={MAP_ICONS[type]}
              onClick={() => {
                addSheet.close();
                mapTool.select(type);
              }}
            >
              {capitalised(type)}
            </Button>
          ))}
      </div>
    </Sheet>
  );
}

/** The dock while a tool is active. */
export function ToolDock({ mapTool }: { mapTool: MapToolState }): VNode {
  return (
    <>
      <Button onClick={() => mapTool.select()}>Cancel</Button>
      {mapTool.sketch.length > 0 ? (
        <Button look="main" onClick={mapTool.finish}>
          Finish
        </Button>
      ) : (
        mapTool.canAutoPlace && <Button onClick={mapTool.finish}>Anywhere</Button>
      )}
    </>
  );
}
