import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { range } from '../../../engine';
import { classes, Icon } from '../../../ui';
import type { Role } from '../records';
import './track.css';

/** The longest target whose spaces are each drawn. A longer track is a plain rail. */
export const MAX_SPACES = 12;

interface TrackProps {
  target: number;
  side: Role;
  /** The distance already run. */
  covered?: number;
  /** Where the coming move will end. */
  landing?: number;
  tokens: [distance: number, face: ComponentChildren][];
}

/** Hidden from screen readers, so the caller must also give the distances as text. */
export function Track({ target, side, covered = 0, landing, tokens }: TrackProps): VNode {
  const spaced = target <= MAX_SPACES;
  const width = 100 / (Math.min(target, MAX_SPACES) + 1);
  const left = (distance: number): string => `${(Math.min(distance, target) / target) * (100 - width)}%`;
  const at = (distance: number): Record<string, string> => ({ left: left(distance), width: `${width}%` });
  const spaces = useMemo(
    () =>
      (spaced ? range(0, target) : [target]).map((space) => (
        <span
          key={space}
          class={space < covered ? 'chase-trodden' : undefined}
          style={spaced ? undefined : at(space)}
        >
          {space === target ? <Icon name="gi:checkered-flag" /> : space}
        </span>
      )),
    [target, covered],
  );
  return (
    <span class={classes('chase-track', `chase-${side}`, !spaced && 'chase-rail')} aria-hidden="true">
      {!spaced && <span class="chase-trodden" style={{ width: left(covered) }} />}
      {spaces}
      {landing !== undefined && <span class="chase-landing" style={at(landing)} />}
      {tokens.map(([distance, face], index) => (
        <span key={`token ${index}`} class="chase-token" style={at(distance)}>
          {face}
        </span>
      ))}
    </span>
  );
}
