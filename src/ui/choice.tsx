import type { ComponentChildren, VNode } from 'preact';
import { Pressable } from './button';
import { classes } from './classes';

interface ChoiceGroupProps {
  label: string;
  /** Hides the label from all but screen readers. */
  hideLabel?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** Buttons under one label. */
export function ChoiceGroup({ label, hideLabel, class: name, children }: ChoiceGroupProps): VNode {
  return (
    <fieldset class={classes('choice', name)}>
      <legend>
        <span class={hideLabel ? 'unseen' : undefined}>{label}</span>
      </legend>
      {children}
    </fieldset>
  );
}

interface ChoiceProps<T> extends Pick<ChoiceGroupProps, 'label' | 'hideLabel'> {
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
    <ChoiceGroup label={label} hideLabel={hideLabel}>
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
    </ChoiceGroup>
  );
}
