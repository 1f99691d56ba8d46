import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { grouped, NAME_LIMIT } from '../engine';

export interface InputProps {
  label: string;
  /** Hides the label from all but screen readers. */
  hideLabel?: boolean;
  value: string;
  placeholder?: string;
  /** A line under the box, such as who sees what is written in it. */
  hint?: string;
  /** In characters. Longer text shows an error, and is never cut. */
  limit?: number;
  /** Makes it a text area of this many lines. */
  lines?: number;
  /** What is wrong with the value. */
  error?: ComponentChildren;
  /** No capitals or corrections from the keyboard, as for dice notation. */
  literal?: boolean;
  onInput: (value: string) => void;
  onEnter?: () => void;
  onBlur?: () => void;
  /** Shown under the box. */
  children?: ComponentChildren;
}

/** A text box for a form. To edit a record's own text, use `TextField`. */
export function Input(props: InputProps): VNode {
  const { label, hideLabel, value, placeholder, limit = NAME_LIMIT, lines, literal } = props;
  const { hint, onInput, onEnter, onBlur } = props;
  const id = useId();
  const error =
    value.length > limit
      ? `At most ${grouped(limit)} characters; this has ${grouped(value.length)}.`
      : props.error;
  const shared = {
    id,
    value,
    placeholder,
    onBlur,
    dir: 'auto' as const,
    autocomplete: 'off',
    'aria-invalid': Boolean(error),
    'aria-describedby': error ? `${id}-error` : hint && `${id}-hint`,
    onInput: (event: Event) => onInput((event.currentTarget as HTMLInputElement).value),
    // Preact sets the boolean property, so 'off' would turn corrections on. Its types know only the string.
    ...(literal && { autocapitalize: 'off' as const, autocorrect: false as never, spellcheck: false }),
  };
  return (
    <div class="field">
      <label for={id} class={hideLabel ? 'unseen' : undefined}>
        {label}
      </label>
      {lines ? (
        <textarea {...shared} rows={lines} />
      ) : (
        <input
          {...shared}
          type="text"
          enterkeyhint="done"
          onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && onEnter?.()}
        />
      )}
      {hint && (
        <small id={`${id}-hint`} class="muted">
          {hint}
        </small>
      )}
      {error && (
        <p id={`${id}-error`} class="field-error" role="alert">
          {error}
        </p>
      )}
      {props.children}
    </div>
  );
}
