import type { VNode } from 'preact';
import './handouts.css';

/** As it was typed, with no links, as those would lead to the GM's records. */
export function HandoutText({ text }: { text: string }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari's keys cannot otherwise scroll it.
    <p class="handouts-text" dir="auto" tabIndex={0}>
      {text}
    </p>
  );
}
