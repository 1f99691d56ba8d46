import { type Signal, signal } from '@preact/signals';
import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type NoteLink, withoutLinks } from '../engine';
import { Button } from './button';
import { linkTargets } from './link-targets';
import { Slot } from './slot';
import './styles/note.css';

declare module './feature' {
  interface Slots {
    /** Its panel sets `noteRenderer`, and draws nothing. */
    'note-markdown': true;
    /** The notes that link to a search item, by its key. */
    mentions: true;
    /** What else is tied to a search item, by its key. It reads little, so it is never folded. */
    about: true;
  }
}

export interface NoteTextProps {
  text: string;
  /** Players read it, so its links keep their names as written: a new name may be a secret. */
  shared?: boolean;
  /** Its game terms open their rules. */
  terms?: boolean;
}

/** A note is plain text until the notes feature has loaded its parser and set this. */
export const noteRenderer: Signal<ComponentType<NoteTextProps> | undefined> = signal();

/** A note with its Markdown, links and dice. Never put it inside a button. */
export function NoteText(props: NoteTextProps): VNode {
  const Markdown = noteRenderer.value;
  return (
    <div class="note-text">
      {Markdown ? <Markdown {...props} /> : <p dir="auto">{withoutLinks(props.text)}</p>}
      {!Markdown && <Slot name="note-markdown" />}
    </div>
  );
}

/** A link under its thing's present name. If this device has no such thing, it is the name as written. */
export function LinkedName({ link, asWritten }: { link: NoteLink; asWritten?: boolean }): ComponentChildren {
  const targets = linkTargets.value;
  if (!targets) return [link.name, <Slot key="slot" name="link-targets" />];
  const item = targets.find(link.key);
  if (!item) return link.name;
  const open = (event: MouseEvent): void => {
    event.preventDefault();
    targets.open(item);
  };
  return (
    <a
      class="note-link"
      href={`#${'to' in item ? item.to : `/?${new URLSearchParams([item.sheet])}`}`}
      onClick={open}
    >
      {asWritten ? link.name : item.title}
    </a>
  );
}

interface MentionsProps {
  of: string;
  /** Finding mentions reads the whole campaign, so a screen used all evening waits for a tap. */
  folded?: boolean;
}

function MentionList({ of, folded }: MentionsProps): VNode {
  const [opened, open] = useState<string>();
  if (!folded) return <Slot name="mentions" id={of} />;
  return opened === of ? (
    <div class="note-mentions">
      <Slot name="mentions" id={of} />
    </div>
  ) : (
    <Button look="quiet" onClick={() => open(of)}>
      Show mentions
    </Button>
  );
}

/** What is tied to a thing, and where it is mentioned. */
export function Mentions(props: MentionsProps): VNode {
  return (
    <>
      <Slot name="about" id={props.of} />
      <MentionList {...props} />
    </>
  );
}
