import { signal } from '@preact/signals';
import { type ComponentChild, type ComponentChildren, h, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { store } from '../../store/client';
import { readLocal, writeLocal } from '../../store/device-storage';
import { history } from '../../ui/navigation';
import { isPlayer } from '../../ui/role';

// The home screen's cards need every record and most of the rules. Until those have loaded, a start
// shows the cards as they were left.

type Drawn = string | [tag: string, attributes: Record<string, string>, ...children: Drawn[]];

interface Still {
  /** This script's address, as classes and pictures differ between versions. */
  version: string;
  campaign: string;
  title: string;
  cards: Drawn[];
}

const left = readLocal<Still | undefined>('home', undefined);
// What is played on other screens would make it wrong, so it is kept only while the real cards are up.
writeLocal('home', undefined);
const fits =
  left?.version === import.meta.url &&
  left.campaign === readLocal('campaign', '') &&
  history.location.pathname === '/' &&
  !isPlayer.peek();

/** Set from the start until the real cards can be drawn. */
export const still = signal(fits ? left : undefined);

function copied(parent: Node): Drawn[] {
  return [...parent.childNodes].map((node) =>
    node instanceof Element
      ? [
          node.localName,
          Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value])),
          ...copied(node),
        ]
      : (node.textContent ?? ''),
  );
}

function redrawn(drawn: Drawn): ComponentChild {
  if (typeof drawn === 'string') return drawn;
  const [tag, attributes, ...children] = drawn;
  return h(tag, attributes, ...children.map(redrawn));
}

function nameOf(button: Element | null): string | undefined {
  return button?.getAttribute('aria-label') ?? button?.textContent;
}

/** Holds the cards, and keeps a copy of them for as long as the home screen is open. */
export function InPlay({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const shown = still.value;
  const holder = useRef<HTMLDivElement>(null);
  // A link works as it is. A tap on a button is passed on to the real one.
  const tapped = useRef<string | undefined>(undefined);
  const noteTap = ({ target }: Event): void => {
    tapped.current = nameOf((target as Element).closest('button'));
  };
  useLayoutEffect(() => {
    const cards = holder.current;
    if (shown || !cards) return;
    [...cards.querySelectorAll('button')].find((button) => nameOf(button) === tapped.current)?.click();
    tapped.current = undefined;
    const copy = (): void => {
      const campaign = store.campaign.peek();
      const made: Still = { version: import.meta.url, campaign, title, cards: copied(cards) };
      writeLocal('home', isPlayer.peek() ? undefined : made);
    };
    const watcher = new MutationObserver(copy);
    watcher.observe(cards, { subtree: true, childList: true, characterData: true, attributes: true });
    copy();
    return () => {
      watcher.disconnect();
      writeLocal('home', undefined);
    };
  }, [shown, title]);
  return (
    <div class="home-play" ref={holder} aria-busy={Boolean(shown)} onClickCapture={shown && noteTap}>
      {shown ? shown.cards.map(redrawn) : children}
    </div>
  );
}
