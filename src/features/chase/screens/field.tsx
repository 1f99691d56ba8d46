import type { VNode } from 'preact';
import type { Role, Runner } from '../records';
import { MOST_SPACES, Track } from './track';

const SIDES: [Role, string][] = [
  ['quarry', 'Quarry'],
  ['pursuer', 'Pursuers'],
  ['racer', 'Field'],
];

/** Each side on one track, for when their lanes do not all fit the screen. */
export function Field({ target, runners }: { target: number; runners: Runner[] }): VNode {
  return (
    <div class="chase-field">
      {SIDES.map(([side, name]) => {
        const distances = runners.filter(({ role }) => role === side).map(({ distance }) => distance);
        if (distances.length === 0) return null;
        const spread = [...new Set([Math.min(...distances), Math.max(...distances)])].join('–');
        const spaces = distances.map((distance) => Math.min(distance, target));
        // On a plain rail tokens overlap, and their numbers would run together.
        const numbered = target <= MOST_SPACES;
        return (
          <div key={side} class="chase-lane">
            <b class="chase-name">{name}</b>
            <small class="chase-facts">
              {distances.length} at {spread}
            </small>
            <Track
              target={target}
              side={side}
              tokens={[...new Set(spaces)].map((space) => [space, numbered && space])}
            />
          </div>
        );
      })}
    </div>
  );
}
