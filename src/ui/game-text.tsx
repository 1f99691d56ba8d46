import { type Signal, signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { sheet } from './navigation';
import { Slot } from './slot';
import './styles/game-text.css';

declare module './feature' {
  interface Slots {
    /** Its panel sets `termFinder`, and draws nothing. */
    'game-terms': true;
  }
}

/** A run of text. If it is a game term, `rule` is the key of the search item that explains it. */
interface TextPart {
  text: string;
  rule?: string;
}

interface TermFinder {
  inProse(text: string): TextPart[];
  ofTag(tag: string, glossary?: string): string | undefined;
}

/** The controls know no rules, so text is plain until the rules feature has loaded and set this. */
export const termFinder: Signal<TermFinder | undefined> = signal();

/** A link and not a button, so that it wraps with its sentence. */
function Term({ text, rule }: TextPart): ComponentChildren {
  if (!rule) return text;
  const open = (event: MouseEvent): void => {
    event.preventDefault();
    sheet('look-up').open(rule);
  };
  return (
    <a
      class="term"
      href={`#/?${new URLSearchParams({ 'look-up': rule })}`}
      aria-label={`Rule: ${text}`}
      onClick={open}
    >
      {text}
    </a>
  );
}

/** A passage in which each game term, the first time, opens its rule. Never put it inside a button. */
export function GameText({ text = '', about }: { text: string | undefined; about?: string }): VNode {
  const parts = termFinder.value?.inProse(text) ?? [{ text }];
  return (
    <>
      {parts.map((part, at) => (
        <Term key={at} text={part.text} rule={part.rule === about ? undefined : part.rule} />
      ))}
      {!termFinder.value && <Slot name="game-terms" />}
    </>
  );
}

/** Tags or modifiers' names, each of which opens its rule. `glossary` names the list to try first. */
export function GameTags({ tags, glossary }: { tags: readonly string[]; glossary?: string }): VNode {
  return (
    <>
      {tags.map((tag, at) => [
        at > 0 && ', ',
        <Term key={tag} text={tag} rule={termFinder.value?.ofTag(tag, glossary)} />,
      ])}
      {!termFinder.value && <Slot name="game-terms" />}
    </>
  );
}
