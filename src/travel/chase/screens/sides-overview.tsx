import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../../../ui';
import type { Role, Runner } from '../records';
import { inRole } from '../rules/runners';
import { MAX_SPACES, Track } from './track';

const SIDES: [Role, string][] = [
  ['quarry', 'Quarry'],
  ['pursuer', 'Pursuers'],
  ['racer', 'Field'],
];

/** One token for all who share a token's width of track, so that no two overlap. */
function groupTokens(runners: Runner[], target: number): [number, ComponentChildren][] {
  const slots = Math.min(target, MAX_SPACES);
  const slotOf = ({ distance }: Runner): number => Math.floor((Math.min(distance, target) * slots) / target);
  return [...new Set(runners.map(slotOf))].map((slot) => {
    const [first, ...rest] = runners.filter((runner) => slotOf(runner) === slot);
    const face = first && rest.length === 0 ? <Icon name={first.icon} /> : `×${rest.length + 1}`;
    return [(slot * target) / slots, face];
  });
}

/** Each side on one track, for when their lanes do not all fit the screen. */
export function SidesOverview({ target, runners }: { target: number; runners: Runner[] }): VNode {
  return (
    <div class="chase-field">
      {SIDES.map(([side, name]) => {
        const team = inRole(runners, side);
        const distances = team.map(({ distance }) => distance);
        if (distances.length === 0) return null;
        const spread = [...new Set([Math.min(...distances), Math.max(...distances)])].join('–');
        return (
          <div key={side} class="surface chase-lane">
            <b class="truncated chase-name">{name}</b>
            <small class="chase-facts">
              {distances.length} at {spread}
            </small>
            <Track target={target} side={side} tokens={groupTokens(team, target)} />
          </div>
        );
      })}
    </div>
  );
}
