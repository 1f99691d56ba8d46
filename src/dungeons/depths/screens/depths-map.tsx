import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Point } from '../../../ui';
import { boxAround, classes, Icon, Pressable, useCamera, Viewport, ZoomButtons } from '../../../ui';
import type { Area } from '../records';
import { shownArea } from './area-card';

const STEP = { x: 124, y: 84 };
/** Any smaller, and an area is too small to tap. */
const MIN_SCALE = 0.8;

const pointOf = ({ x, y }: Point): Point => ({ x: x * STEP.x, y: y * STEP.y });

export function DepthsMap({ areas, at, shown }: { areas: Area[]; at?: string; shown: Area }): VNode {
  const bounds = boxAround(areas.map(pointOf), { x: STEP.x * 0.6, y: STEP.y });
  const camera = useCamera(bounds);
  const { x, y } = pointOf(shown);
  const near = { x: x - STEP.x, y: y - STEP.y, width: STEP.x * 2, height: STEP.y * 2 };
  useEffect(() => {
    if (camera.scale < MIN_SCALE) camera.zoom(MIN_SCALE / camera.scale);
    camera.reveal(near);
  }, [camera, x, y]);
  const passages = areas
    .map((area) => {
      const to = pointOf(area);
      const from = pointOf(areas.find(({ id }) => id === area.from) ?? { x: 0, y: -0.7 });
      return `M${from.x} ${from.y}L${to.x} ${to.y}`;
    })
    .join('');
  return (
    <div class="depths-map">
      <Viewport camera={camera} label="Map of what was found">
        <svg width="1" height="1" aria-hidden="true">
          <path d={passages} />
          <path d={passages} />
        </svg>
        {areas.map((area, index) => (
          <div key={area.id} style={{ left: `${pointOf(area).x}px`, top: `${pointOf(area).y}px` }}>
            <Pressable
              class={classes(area.unique && 'unique')}
              label={`${index + 1}. ${area.name}${area.id === at ? ', party here' : ''}`}
              pressed={area.id === shown.id}
              onClick={() => shownArea.set(area.id)}
            >
              <span>
                {index + 1}. {area.name}
              </span>
              {area.id === at && <Icon name="gi:torch" />}
            </Pressable>
          </div>
        ))}
      </Viewport>
      <ZoomButtons camera={camera} keep={near} />
    </div>
  );
}
