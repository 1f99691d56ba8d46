import type { VNode } from 'preact';
import { records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { ZoomButtons } from '../../../ui/map/viewport';
import { param, sheet } from '../../../ui/navigation';
import { Screen } from '../../../ui/screen';
import { Sheet } from '../../../ui/sheet';
import { Slot } from '../../../ui/slot';
import { linksBetween } from '../../steadings/rules/steadings';
import { Place, type Point, Way } from '../records';
import { gmChart } from '../rules/chart';
import { touched } from '../rules/lettering';
import { List } from './list';
import { Menu, showTies } from './menu';
import { Pane } from './pane';
import { Paper, surroundingsOf, useMapCamera } from './paper';
import { TieLegend } from './ties';
import { adding, ToolDock, ToolSheet } from './tools';
import { usePen } from './use-pen';

const [shown, chosen] = [param('map'), param('place')];
const listing = sheet('list');

function MapScreen({ map }: { map: string }): VNode {
  const camera = useMapCamera();
  const chart = gmChart(records, map);
  const thing = [records.find(Place, chosen.value), records.find(Way, chosen.value)].find(
    (one) => one?.map === map,
  );
  const pen = usePen(map, thing, chosen.set);
  const { tool } = pen;
  const ties = showTies.value && !map ? linksBetween(records) : undefined;
  const blank = chart.places.length + chart.ways.length === 0;
  const tap = (point: Point, unit: number): void =>
    tool ? pen.tap(point) : chosen.set(touched(chart, point, unit));
  const hint = tool ? pen.hint : blank && 'Blank paper. Add lands, places and roads with a finger.';
  const dock = tool ? (
    <ToolDock pen={pen} />
  ) : (
    <>
      {!blank && (
        <Button class="aside" onClick={() => listing.open()}>
          List
        </Button>
      )}
      <Button look={thing || blank ? undefined : 'main'} icon="plus" onClick={() => adding.open()}>
        Add
      </Button>
      {thing && 'x' in thing && (
        <Button look="main" to={`/world/place/${thing.id}`}>
          Almanac
        </Button>
      )}
    </>
  );

  return (
    <Screen
      title={chart.title}
      back={map ? `/world?place=${map}` : '/'}
      class="world"
      menu={<Menu map={map} />}
      dock={dock}
    >
      <Slot name="world-guide" id={map} />
      <div class="world-table">
        <div class="world-frame">
          <Paper
            camera={camera}
            chart={chart}
            chosen={thing?.id}
            ties={ties}
            sketch={pen.sketch}
            aiming={!!tool}
            onTap={tap}
            onTrace={pen.traces ? pen.finish : undefined}
          />
          <p class="world-hint" aria-live="polite">
            {hint || (ties && <TieLegend />)}
            {tool && <small>Arrow keys aim, and Enter marks the spot.</small>}
          </p>
          <ZoomButtons camera={camera} keep={surroundingsOf(chart, thing?.id)} />
        </div>
        {thing && !tool ? (
          <Pane thing={thing} onTool={pen.take} onClose={() => chosen.set(undefined)} />
        ) : (
          !blank && (
            <div class="world-pane wide">
              <List map={map} onPick={chosen.set} />
            </div>
          )
        )}
      </div>
      {adding.value && <ToolSheet map={map} pen={pen} />}
      {listing.value && (
        <Sheet of={listing} title="On the map">
          <List
            map={map}
            onPick={(id) => {
              listing.close();
              chosen.set(id);
            }}
          />
        </Sheet>
      )}
    </Screen>
  );
}

export default function WorldScreen(): VNode {
  const map = records.find(Place, shown.value)?.id ?? '';
  return <MapScreen key={map} map={map} />;
}
