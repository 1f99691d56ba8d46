import type { VNode } from 'preact';
import type { Point } from '../../../engine';
import { records } from '../../../store';
import { Button, IconButton, param, Screen, Sheet, Slot, sheet, ZoomButtons } from '../../../ui';
import { Place, Way } from '../../places/records';
import { linksBetween } from '../../steadings/rules/steadings';
import { hitTest } from '../rules/hit-test';
import { gmMapView } from '../rules/map-view';
import { MapCanvas, surroundingsOf, useMapCamera } from './map-canvas';
import { MapMenu, showLinks } from './menu';
import { PictureSheet, pictureSheet } from './picture-sheet';
import { PlaceList } from './place-list';
import { SelectionPane } from './selection-pane';
import { LinkLegend } from './steading-links';
import { addSheet, ToolDock, ToolSheet } from './tools';
import { useMapTool } from './use-map-tool';

const [mapParam, selectedId] = [param('map'), param('place')];
const listSheet = sheet('list');

function MapScreen({ map }: { map: string }): VNode {
  const camera = useMapCamera();
  const view = gmMapView(records, map);
  const selected = [records.find(Place, selectedId.value), records.find(Way, selectedId.value)].find(
    (one) => one?.map === map,
  );
  const mapTool = useMapTool(map, selected, selectedId.set);
  const { tool } = mapTool;
  const links = showLinks.value && !map ? linksBetween(records) : undefined;
  const blank = view.places.length + view.ways.length === 0;
  const tap = (point: Point, unit: number): void =>
    tool ? mapTool.tap(point) : selectedId.set(hitTest(view, point, unit));
  const hint = tool
    ? mapTool.hint
    : blank && !view.picture && 'Blank paper. Add lands, places and roads with a finger.';
  const dock = tool ? (
    <ToolDock mapTool={mapTool} />
  ) : (
    <>
      <Button look={selected || blank ? undefined : 'main'} icon="plus" onClick={() => addSheet.open()}>
        Add
      </Button>
      {selected && 'x' in selected && (
        <Button look="main" to={`/world/place/${selected.id}`}>
          Almanac
        </Button>
      )}
    </>
  );

  return (
    <Screen
      title={view.title}
      back={map ? `/world?place=${map}` : '/'}
      class="world"
      menu={<MapMenu map={map} />}
      dock={dock}
    >
      <Slot name="world-guide" id={map} />
      <div class="world-table">
        <div class="world-frame">
          <MapCanvas
            camera={camera}
            view={view}
            selectedId={selected?.id}
            links={links}
            sketch={mapTool.sketch}
            aiming={!!tool}
            onTap={tap}
            onTrace={mapTool.traces ? mapTool.finish : undefined}
          />
          <p class="world-hint" aria-live="polite">
            {hint || (links && <LinkLegend />)}
            {tool && <small>Arrow keys aim, and Enter marks the spot.</small>}
          </p>
          {tool && mapTool.sketch.length > 0 && (
            <IconButton
              icon="back"
              caption="Take back"
              label="Take back a point"
              onClick={mapTool.removeLastPoint}
            />
          )}
          {!tool && !blank && (
            <IconButton icon="gi:checklist" caption label="List" onClick={() => listSheet.open()} />
          )}
          <ZoomButtons camera={camera} keep={surroundingsOf(view, selected?.id)} />
        </div>
        {selected && !tool ? (
          <SelectionPane
            selected={selected}
            onTool={mapTool.select}
            onClose={() => selectedId.set(undefined)}
          />
        ) : (
          !blank && (
            <div class="world-pane wide">
              <PlaceList map={map} onPick={selectedId.set} />
            </div>
          )
        )}
      </div>
      {addSheet.value && <ToolSheet map={map} mapTool={mapTool} />}
      {pictureSheet.value && <PictureSheet map={map} />}
      {listSheet.value && (
        <Sheet of={listSheet} title="On the map">
          <PlaceList
            map={map}
            onPick={(id) => {
              listSheet.close();
              selectedId.set(id);
            }}
          />
        </Sheet>
      )}
    </Screen>
  );
}

export default function WorldScreen(): VNode {
  const map = records.find(Place, mapParam.value)?.id ?? '';
  return <MapScreen key={map} map={map} />;
}
