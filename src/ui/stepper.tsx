import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { clamp, grouped } from '../engine';
import { showError } from '../store';
import { IconButton } from './button';
import { useOnLeave } from './use-on-leave';

interface StepperProps {
  label: string;
  /** Shown under the number, where the label would be too long. */
  caption?: string;
  value: number;
  min?: number;
  max: number;
  /** A fraction allows fractions to be typed. */
  step?: number;
  onChange: (value: number) => void;
}

/** A number with − and +, which can also be typed over. */
export function Stepper({
  label,
  caption = label,
  value,
  min = 0,
  max,
  step = 1,
  onChange,
}: StepperProps): VNode {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  // A blur and a tap can both come before the next render.
  let uncommitted = typed;
  let current = value;
  const change = (next: number): void => {
    if (next === current) return;
    current = next;
    onChange(next);
  };
  const commit = (): void => {
    const text = uncommitted?.trim();
    uncommitted = undefined;
    setTyped(undefined);
    if (!text) return;
    const whole = Number.isInteger(step);
    const number = Number(
      text.replace('−', '-').replace(whole ? /[,\s](?=\d{3}\b)/g : ',', whole ? '' : '.'),
    );
    if (number >= min && number <= max && (!whole || Number.isInteger(number))) change(number);
    else
      showError(`${label} must be a ${whole ? 'whole ' : ''}number from ${grouped(min)} to ${grouped(max)}.`);
  };
  useOnLeave(commit);
  const move = (by: number): void => change(clamp(Math.round((current + by) * 100) / 100, min, max));
  return (
    <div class="stepper" data-every-tap>
      <IconButton icon="minus" label={`${label}: less`} disabled={value <= min} onClick={() => move(-step)} />
      <div>
        <input
          id={id}
          type="text"
          inputMode={min < 0 ? 'text' : 'decimal'}
          aria-label={label}
          autocomplete="off"
          value={typed ?? value}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onBlur={commit}
          onKeyDown={(event) => event.key === 'Enter' && commit()}
        />
        <label for={id}>{caption}</label>
      </div>
      <IconButton icon="plus" label={`${label}: more`} disabled={value >= max} onClick={() => move(step)} />
    </div>
  );
}
