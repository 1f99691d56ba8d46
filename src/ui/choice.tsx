import type { VNode } from 'preact';
import { Pressable } from './button';

interface ChoiceProps<T> {
  label: string;
  /** Hides the label from all but screen readers. */
  hideLabel?: boolean;
  options: readonly (readonly [value: T, text: string, hint?: string])[];
  /** The chosen value, or each of them. */
  value: T | readonly T[] | undefined;
  onChoose: (value: T) => void;
}

/** A few options, all in view and one tap each. They wrap when they do not fit. */
export function Choice<T extends string | number | boolean>(props: ChoiceProps<T>): VNode {
  const { label, hideLabel, options, value, onChoose } = props;
  const chosen: unknown[] = [value].flat();
  return (
    <fieldset class="choice">
      <legend>
        <span class={hideLabel ? 'unseen' : undefined}>{label}</span>
      </legend>
      {options.map(([option, text, hint]) => (
        <Pressable
          key={String(option)}
          class="button"
          pressed={chosen.includes(option)}
          onClick={() => onChoose(option)}
        >
          {hint ? (
            <span>
              {text} <small>{hint}</small>
            </span>
          ) : (
            text
          )}
        </Pressable>
      ))}
    </fieldset>
  );
}
