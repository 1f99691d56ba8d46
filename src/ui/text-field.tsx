import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { NAME_LIMIT, typedForm } from '../engine';
import { showError, store } from '../store';
import { Button } from './button';
import { Input, type InputProps } from './input';
import { DraftStorage, judgeRecovered, mergeDraft, type TextDraft } from './text-draft';
import { useOnLeave } from './use-on-leave';

export interface TextFieldProps extends Omit<InputProps, 'onInput' | 'onEnter' | 'onBlur' | 'children'> {
  /** Names what is edited, such as `${character.id}/name`, for keeping half-typed text. */
  id: string;
  /** Whether emptying it puts the old text back. */
  required?: boolean;
  /** Returns what is wrong with typed text. Such text stays in the box, and is not committed. */
  validate?: (text: string) => string | undefined;
  onCommit: (value: string) => void;
  /** Drawn in place of an `Input`. */
  box?: ComponentType<InputProps>;
}

/** Edits a record's text with no Save button: each keystroke is kept as a draft, and the whole edit is one step. */
export function TextField(props: TextFieldProps): VNode {
  const campaign = store.campaign.value;
  // Keyed, so that an edit is committed to the record that it was typed for.
  return <Editor key={`${campaign}/${props.id}`} campaign={campaign} {...props} />;
}

function Editor(props: TextFieldProps & { campaign: string }): VNode {
  const { campaign, id, value, required, validate, onCommit, box: Box = Input, ...input } = props;
  const [storage] = useState(() => new DraftStorage(campaign, id));
  const [draft, showDraft] = useState<TextDraft>();
  const [aside, showAside] = useState(() => storage.readAside());
  // A blur and a tap can both commit before the next render.
  let uncommitted = draft;
  const setDraft = (next: TextDraft | undefined): void => {
    uncommitted = next;
    storage.write(next);
    showDraft(next);
  };
  const setAside = (texts: string[]): void => {
    storage.writeAside(texts);
    showAside(storage.readAside());
  };
  const type = (text: string): void =>
    setDraft({ text, over: uncommitted?.over ?? value, tick: store.head.tick });
  const isValid = (text: string): boolean => text.length <= (input.limit ?? NAME_LIMIT) && !validate?.(text);

  const commit = (): void => {
    const typed = uncommitted;
    if (!typed || !isValid(typed.text) || campaign !== store.campaign.peek()) return;
    const text = mergeDraft(typed, value, Boolean(input.lines));
    setDraft(undefined);
    if (text === undefined || !isValid(text)) {
      setAside([...storage.readAside(), typed.text]);
      showError(`${input.label} changed while you typed. Your text is kept under its box.`);
    } else if (text !== value && (text || !required)) onCommit(text);
  };
  useOnLeave(commit);

  // Takes up what was half-typed when the app was killed.
  useEffect(() => {
    const found = storage.recover();
    if (!found) return;
    const verdict = judgeRecovered(found, { id, value }, store.tail.peek());
    if (verdict === 'ask') setAside([...storage.readAside(), found.text]);
    setDraft(verdict === 'commit' ? found : undefined);
    commit();
  }, []);

  const settle = (text: string, use: boolean): void => {
    setAside(storage.readAside().filter((other) => other !== text));
    if (!use) return;
    type(text);
    commit();
  };
  return (
    <Box
      {...input}
      error={(draft?.text && validate?.(draft.text)) || input.error}
      value={draft?.text ?? value}
      onInput={type}
      onEnter={commit}
      onBlur={commit}
    >
      {aside.map((text) => (
        <div key={text} class="text-aside">
          <p>
            Typed over an earlier version, and not saved: <q dir="auto">{typedForm(text)}</q>
          </p>
          <Button onClick={() => settle(text, true)}>Use this text</Button>
          <Button onClick={() => settle(text, false)}>Discard it</Button>
        </div>
      ))}
    </Box>
  );
}
