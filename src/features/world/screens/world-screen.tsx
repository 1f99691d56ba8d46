import type { VNode } from 'preact';
import { editSingle } from '../../../engine/action';
import { capitalised } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { ZoomButtons } from '../../../ui/map/viewport';
import { param, sheet } from '../../../ui/navigation';
import { remembered } from '../../../ui/remembered';
import { Row } from '../../../ui/row';
import { Screen } from '../../../ui/screen';
import { Sheet } from '../../../ui/sheet';
import { Slot } from '../../../ui/slot';
import { Toggle } from '../../../ui/toggle';
import { useDraft } from '../../../ui/use-draft';
import { linksBetween } from '../../steadings/rules/steadings';
import { PLACE_TYPES, Place, type Point, WAY_TYPES, Way, World } from '../records';
import { gmChart, ICONS } from '../rules/chart';
import { draw, isWay, TOOLS, type Tool } from '../rules/drawing';
import { touched } from '../rules/lettering';
import { isLand, titleOf } from '../rules/places';
import { Line, TIES } from './ink';
import { List } from './list';
import { Pane } from './pane';
import { Paper, useMapCamera } from './paper';

const [shown, chosen, held] = [param('map'), param('place'), param('tool')];
const [adding, listing] = [sheet('add'), sheet('list')];
const showTies = remembered('world-ties', false);

function Menu({ map }: { map: string }): VNode {
  const { hexes } = records.one(World);
  return (
    <>
      <Slot name="world-menu" id={map} />
      <Row icon="gi:semi-closed-eye" title="Players’ view" to={`/world/${map || 'main'}/players`} />
      <Row icon="gi:scroll-unfurled" title="Print or export" to={`/world/${map || 'main'}/print`} />
      {!map && (
        <>
          <Toggle
            label="Hex grid"
            on={hexes}
            onChange={(on) => act(editSingle(World, { hexes: on }, `Hex grid ${on ? 'on' : 'off'}`))}
          />
          <Toggle
            label="Oath, Trade and Enmity"
            on={showTies.value}
            onChange={(on) => {
              showTies.value = on;
            }}
          />
        </>
      )}
    </>
  );
}

function MapScreen({ map }: { map: string }): VNode {
  const camera = useMapCamera();
  const chart = gmChart(records, map);
  const thing = [records.find(Place, chosen.value), records.find(Way, chosen.value)].find(
    (one) => one?.map === map,
  );
  const editing = held.value === 'move' || held.value === 'redraw';
  const tool = TOOLS.find((one) => one === held.value && (thing || !editing));
  const [sketch, setSketch] = useDraft<Point[]>(`world/${map}/${tool}`, []);
  const traces = tool && (tool === 'redraw' || isWay(tool) || isLand({ type: tool }));
  const ties = showTies.value && !map ? linksBetween(records) : undefined;
  const blank = chart.places.length + chart.ways.length === 0;

  const take = (next?: Tool): void => {
    setSketch(undefined);
    held.set(next);
  };
  const finish = (points: Point[]): void =>
    tool &&
    act(draw, { map, tool, points, id: thing?.id }, ({ id }) => {
      take();
      chosen.set(id);
    });
  const tap = (point: Point, unit: number): void => {
    if (traces) setSketch([...sketch, point]);
    else if (tool) finish([point]);
    else chosen.set(touched(chart, point, unit));
  };

  const subject = editing && thing ? titleOf(thing) : `the ${tool}`;
  const hint = tool
    ? traces
      ? `Trace ${subject}, or tap its points. Two fingers pan.`
      : `Tap where ${subject} goes.`
    : blank && 'Blank paper. Add lands, places and roads with a finger.';
  const dock = tool ? (
    <>
      <Button onClick={() => take()}>Cancel</Button>
      {sketch.length > 0 ? (
        <>
          <Button
            class="aside"
            label="Take back a point"
            icon="back"
            onClick={() => setSketch(sketch.slice(0, -1))}
          />
          <Button look="main" onClick={() => finish(sketch)}>
            Finish
          </Button>
        </>
      ) : (
        !editing && !isWay(tool) && <Button onClick={() => finish([])}>Anywhere</Button>
      )}
    </>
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
            sketch={sketch}
            onTap={tap}
            onTrace={traces ? (points) => finish([...sketch, ...points]) : undefined}
          />
          <p class="world-hint" aria-live="polite">
            {hint ||
              (ties &&
                Object.entries(TIES).map(([name, pen]) => (
                  <span key={name}>
                    <svg width={34} height={10} stroke-linecap="round" aria-hidden="true">
                      <Line d="M6 5h26" pen={pen} unit={1} />
                    </svg>{' '}
                    {capitalised(name)}
                  </span>
                )))}
          </p>
          <ZoomButtons camera={camera} />
        </div>
        {thing && !tool ? (
          <Pane thing={thing} onTool={take} onClose={() => chosen.set(undefined)} />
        ) : (
          !blank && (
            <div class="world-pane wide">
              <List map={map} onPick={chosen.set} />
            </div>
          )
        )}
      </div>
      {adding.value && (
        <Sheet of={adding} title="Add to the map">
          <div class="grid world-tools">
            {[...PLACE_TYPES, ...WAY_TYPES]
              .filter((type) => !(map ? ['region', 'steading'] : ['building']).includes(type))
              .map((type) => (
                <Button
                  key={type}
                  icon={ICONS[type]}
                  onClick={() => {
                    adding.close();
                    take(type);
                  }}
                >
                  {capitalised(type)}
                </Button>
              ))}
          </div>
        </Sheet>
      )}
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
