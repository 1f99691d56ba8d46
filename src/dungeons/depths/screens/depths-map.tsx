import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { records } from '../../../store';
import { classes, Icon, Pressable, useCamera, Viewport, ZoomButtons } from '../../../ui';
import type { Area, Depths } from '../records';
import { chartOf } from '../rules/chart';
import { areasOf } from '../rules/progress';
import { shownArea } from './area-card';
import { boundsOf, passagesPath, pointOf, STEP } from './drawing';

/** Any smaller, and an area is too small to tap. */
const MIN_SCALE = 0.8;

export function DepthsMap({ dungeon, shown }: { dungeon: Depths; shown: Area }): VNode {
  const { at } = dungeon;
  const areas = areasOf(records, dungeon.id);
  const camera = useCamera(boundsOf(areas));
  const { x, y } = pointOf(shown);
  const near = { x: x - STEP.x, y: y - STEP.y, width: STEP.x * 2, height: STEP.y * 2 };
  useEffect(() => {
    if (camera.scale < MIN_SCALE) camera.zoom(MIN_SCALE / camera.scale);
    camera.reveal(near);
  }, [camera, x, y]);
  const passages = passagesPath(chartOf(records, dungeon, true));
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
