import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { NAME_LIMIT } from '../engine';
import { Input, type InputProps } from './input';
import { useDraft } from './use-draft';
import { useOnLeave } from './use-on-leave';

interface TextFieldProps extends Omit<InputProps, 'onInput' | 'onEnter' | 'onBlur'> {
  /** Names what is edited, such as `${character.id}/name`, for keeping half-typed text. */
  id: string;
  /** Whether emptying it puts the old text back. */
  required?: boolean;
  /** Returns what is wrong with typed text. Such text stays in the box, and is not committed. */
  validate?: (text: string) => string | undefined;
  onCommit: (value: string) => void;
}

/** Edits a record's text with no Save button: each keystroke is kept as a draft, and the whole edit is one step. */
export function TextField(props: TextFieldProps): VNode {
  // Keyed, so that an edit is committed to the record that it was typed for.
  return <Editor key={props.id} {...props} />;
}

function Editor({ id, value, required, validate, onCommit, ...input }: TextFieldProps): VNode {
  const [typed, setTyped] = useDraft<string | undefined>(id, undefined);
  // A blur and a tap can both commit before the next render.
  let uncommitted = typed;
  const commit = (): void => {
    if (uncommitted === undefined || uncommitted.length > (input.limit ?? NAME_LIMIT)) return;
    if (validate?.(uncommitted)) return;
    const text = uncommitted.trim();
    uncommitted = undefined;
    setTyped(undefined);
    if (text !== value && (text || !required)) onCommit(text);
  };
  useOnLeave(commit);
  // Commits what was half-typed when the app was killed.
  useEffect(commit, []);
  return (
    <Input
      {...input}
      error={(typed && validate?.(typed)) || input.error}
      value={typed ?? value}
      onInput={setTyped}
      onEnter={commit}
      onBlur={commit}
    />
  );
}
