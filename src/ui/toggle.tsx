import type { ComponentChildren, VNode } from 'preact';
import { Icon } from './icon';

interface ToggleProps {
  label: string;
  detail?: ComponentChildren;
  /** A box to tick, for one of a list, in place of a switch. */
  tick?: boolean;
  on: boolean;
  disabled?: boolean;
  onChange: (on: boolean) => void;
  /** Controls of their own, at the row's end. */
  children?: ComponentChildren;
}

/** A row that is on or off. It sits in `<div class="rows">` like any other. */
export function Toggle({ label, detail, tick, on, disabled, onChange, children }: ToggleProps): VNode {
  const role = { role: tick ? 'checkbox' : 'switch', 'aria-checked': on } as const;
  return (
    <div class="row">
      <button {...role} type="button" class="row-body" disabled={disabled} onClick={() => onChange(!on)}>
        {tick && <span class="tick">{on && <Icon name="check" />}</span>}
        <span class="row-words">
          <b>{label}</b>
          {detail && <small>{detail}</small>}
        </span>
        {!tick && <span class="switch" />}
      </button>
      {children}
    </div>
  );
}
