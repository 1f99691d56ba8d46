import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  afterTyping,
  grouped,
  linkQueryAt,
  linksIn,
  linkTo,
  NOTE_LIMIT,
  type NoteLink,
  replaceLinks,
  typedForm,
  withLinkAt,
} from '../engine';
import { classes } from './classes';
import { Input, type InputProps } from './input';
import { LinkSuggestions } from './link-suggestions';
import { linkTargets } from './link-targets';
import { NoteText, type NoteTextProps } from './note-text';
import { Slot } from './slot';
import { TextField, type TextFieldProps } from './text-field';

type Sharing = Pick<NoteTextProps, 'shared'>;

function withPresentNames(note: string): string {
  return replaceLinks(note, ({ key, name }) =>
    linkTo({ key, name: linkTargets.value?.find(key)?.title ?? name }),
  );
}

/** A note's box for a form. The rendered note lies over the box until that has the focus, so a tap edits it. */
export function NoteInput({ shared, children, ...props }: InputProps & Sharing): VNode {
  const { value, limit = NOTE_LIMIT, lines = 3, onInput } = props;
  const frame = useRef<HTMLDivElement>(null);
  const box = (): HTMLTextAreaElement => frame.current?.querySelector('textarea') as HTMLTextAreaElement;
  /** Where the caret was after the last keystroke. Moving it or leaving the box closes the list. */
  const [typedTo, setTypedTo] = useState<number>();
  /** Every link that the box has held, for when one is cut and pasted. */
  const known = useRef(new Map<string, NoteLink>());
  const caretWanted = useRef<number | undefined>(undefined);
  const note = shared ? value : withPresentNames(value);
  const query = typedTo === undefined ? undefined : linkQueryAt(note, typedTo);
  const isDrawn = note !== '' && note.length <= limit;
  const close = (): void => setTypedTo(undefined);

  useLayoutEffect(() => {
    if (caretWanted.current !== undefined) box().setSelectionRange(caretWanted.current, caretWanted.current);
    caretWanted.current = undefined;
  });

  useLayoutEffect(() => {
    if (typedTo === undefined) return undefined;
    const closeIfMoved = (): void => {
      if (box().selectionEnd !== typedTo) close();
    };
    document.addEventListener('selectionchange', closeIfMoved);
    return () => document.removeEventListener('selectionchange', closeIfMoved);
  }, [typedTo]);

  const type = (typed: string): void => {
    const caret = box().selectionEnd;
    for (const link of linksIn(note)) known.current.set(link.name, link);
    setTypedTo(caret);
    onInput(afterTyping(note, typed, caret, [...known.current.values()]));
  };
  const addLink = (link: NoteLink): void => {
    const linked = withLinkAt(note, typedTo ?? 0, link);
    caretWanted.current = linked.caret;
    box().focus();
    close();
    onInput(linked.note);
  };
  const closeIfLeft = ({ relatedTarget }: FocusEvent): void => {
    if (!frame.current?.contains(relatedTarget as Node | null)) close();
  };
  return (
    <div ref={frame} class={classes('note-field', isDrawn && 'written')} onFocusOut={closeIfLeft}>
      <Input
        {...props}
        lines={lines}
        limit={limit}
        error={
          note.length > limit
            ? `At most ${grouped(limit)} characters; with its links, this has ${grouped(note.length)}.`
            : props.error
        }
        value={typedForm(note)}
        onInput={type}
      >
        {isDrawn && <NoteText text={note} shared={shared} />}
        {children}
      </Input>
      {query !== undefined && (
        <LinkSuggestions box={box()} query={query} onChoose={addLink} onDismiss={close} />
      )}
      {query !== undefined && !linkTargets.value && <Slot name="link-targets" />}
    </div>
  );
}

/** A `TextField` for a record's note. */
export function NoteField(props: Omit<TextFieldProps, 'box'> & Sharing): VNode {
  return <TextField lines={3} limit={NOTE_LIMIT} {...props} box={NoteInput} />;
}
