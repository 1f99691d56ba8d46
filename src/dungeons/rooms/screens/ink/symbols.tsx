import type { VNode } from 'preact';
import type { IconName, Point } from '../../../../engine';
import { FLOOR, IconPath, INK } from '../../../../ui';
import type { Chamber, Corridor } from '../../rules/chart';
import { doorPoint, pointAlong } from '../../rules/geometry';

export const RED = '#b3260f';
export const GREEN = '#cde5b4';
export const HIDDEN_DASHES = '3 3';

/** Each has its own corner of a room. */
export const MARKS = {
  party: { name: 'The party', icon: 'gi:torch', fill: '#ffb733', x: -21, y: -25 },
  seen: { name: 'Seen', icon: 'gi:footprint', fill: FLOOR, x: -21, y: -25 },
  overlay: { name: 'Two rooms in one', icon: 'gi:card-random', fill: '#dccff7', x: 21, y: -25 },
  link: { name: 'Way to another level', icon: 'gi:stairs', fill: '#c8e2f2', x: 21, y: 25 },
} as const;

export function Badge({ x, y, icon, fill = FLOOR }: Point & { icon?: IconName; fill?: string }): VNode {
  return (
    <g transform={`translate(${x} ${y})`} fill={INK}>
      <circle r="8" fill={fill} stroke={INK} stroke-width="1.1" />
      {icon && <IconPath name={icon} transform="translate(-5.6 -5.6) scale(0.022)" />}
    </g>
  );
}

export function Bar({ x, y, facing }: Point & { facing: number }): VNode {
  return (
    <path
      d="M6 -7.5A9.6 9.6 0 0 1 6 7.5"
      fill="none"
      stroke={RED}
      stroke-width="3"
      stroke-linecap="round"
      transform={`translate(${x} ${y}) rotate(${facing})`}
    />
  );
}

function Door({ at, corridor: { from, to, icon, opened, shut } }: { at: Point; corridor: Corridor }): VNode {
  const heading = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <>
      <Badge {...at} icon={icon} fill={opened ? GREEN : FLOOR} />
      {shut && !opened && <Bar {...at} facing={shut === 'to' ? heading : heading + 180} />}
    </>
  );
}

export function Doors({ corridors }: { corridors: Corridor[] }): VNode {
  return (
    <g>
      {corridors.map((corridor, index) => (
        <Door
          key={index}
          corridor={corridor}
          at={corridor.stub ? pointAlong(corridor.from, corridor.to, 0.7) : doorPoint(corridor, corridors)}
        />
      ))}
    </g>
  );
}

export function Marks({ chambers }: { chambers: Chamber[] }): VNode {
  return (
    <g>
      {chambers.flatMap(({ x, y, numeral, marks }) =>
        marks.map((mark) => (
          <Badge key={numeral + mark} {...MARKS[mark]} x={x + MARKS[mark].x} y={y + MARKS[mark].y} />
        )),
      )}
    </g>
  );
}
