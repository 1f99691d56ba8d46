import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { NoteLink } from '../engine';
import { Icon } from './icon';
import { linkOptions } from './link-targets';

interface LinkSuggestionsProps {
  box: HTMLTextAreaElement;
  query: string;
  onChoose: (link: NoteLink) => void;
  onDismiss: () => void;
}

/** Three options' height. */
const LEAST_HEIGHT = 150;
const MOST_HEIGHT = 300;

/** Under the box or over it, within what the keyboard leaves in view. A tall box has its top covered. */
function placeBeside(box: HTMLElement, list: HTMLElement): void {
  const { offsetTop, height } = window.visualViewport as VisualViewport;
  const { top, bottom, left, width } = box.getBoundingClientRect();
  const [above, below] = [top - offsetTop, offsetTop + height - bottom];
  const isBelow = below >= LEAST_HEIGHT;
  const room = Math.min(MOST_HEIGHT, Math.max(LEAST_HEIGHT, isBelow ? below : above));
  Object.assign(list.style, { left: `${left}px`, width: `${width}px`, maxHeight: `${room}px` });
  list.style.top = `${isBelow ? bottom : Math.max(offsetTop, top - list.offsetHeight)}px`;
}

/** The list that @ opens. The focus stays in the box, whose arrows, Enter, Tab and Escape work the list. */
export function LinkSuggestions({ box, query, onChoose, onDismiss }: LinkSuggestionsProps): VNode | null {
  const list = useRef<HTMLDivElement>(null);
  const [moved, move] = useState({ query, to: 0 });
  const options = linkOptions(query, onChoose);
  const active = moved.query === query ? moved.to : 0;
  const id = `${box.id}-links`;

  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    const place = (): void => placeBeside(box, element);
    const onKey = (event: KeyboardEvent): void => {
      const step = { ArrowDown: 1, ArrowUp: options.length - 1 }[event.key];
      if (event.isComposing) return;
      if (step !== undefined) move({ query, to: (active + step) % options.length });
      else if (event.key === 'Enter' || event.key === 'Tab') options[active]?.choose();
      else if (event.key === 'Escape') onDismiss();
      else return;
      event.preventDefault();
      event.stopPropagation();
    };
    element.togglePopover(true);
    place();
    element.children[active]?.scrollIntoView({ block: 'nearest' });
    box.setAttribute('aria-controls', id);
    box.setAttribute('aria-activedescendant', `${id}-${active}`);
    const listening = new AbortController();
    const { signal } = listening;
    box.addEventListener('keydown', onKey, { signal });
    document.addEventListener('scroll', place, { signal, capture: true });
    window.visualViewport?.addEventListener('resize', place, { signal });
    return () => {
      listening.abort();
      box.removeAttribute('aria-controls');
      box.removeAttribute('aria-activedescendant');
    };
  });

  if (options.length === 0) return null;
  return (
    <div
      ref={list}
      id={id}
      class="note-suggestions"
      popover="manual"
      role="listbox"
      aria-label="Link to"
      data-keeps-focus
      onMouseDown={(event) => event.preventDefault()}
    >
      {options.map(({ icon, title, detail, choose }, at) => (
        <button
          key={at}
          id={`${id}-${at}`}
          type="button"
          role="option"
          aria-selected={at === active}
          onClick={choose}
        >
          <Icon name={icon} />
          <span class="row-words">
            <b>{title}</b> <small>{detail}</small>
          </span>
        </button>
      ))}
    </div>
  );
}
