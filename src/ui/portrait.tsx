import type { VNode } from 'preact';
import type { IconName } from '../engine';
import { Icon } from './icon';

/** The square that a drawing's path lies in. */
export const PORTRAIT_VIEW_BOX = '0 0 256 256';

/** A round portrait, `--portrait` wide: the drawn SVG path if there is one, or else the icon. */
export function Portrait({ icon, path }: { icon: IconName; path?: string }): VNode {
  return (
    <span class="portrait">
      {path ? (
        <svg class="portrait-drawn" viewBox={PORTRAIT_VIEW_BOX} aria-hidden="true">
          <path d={path} />
        </svg>
      ) : (
        <Icon name={icon} />
      )}
    </span>
  );
}
