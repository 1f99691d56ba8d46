import { options, type VNode } from 'preact';

// The Hebrew and Arabic blocks, with the scripts between them, and their presentation forms.
const LETTER = '[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]';
const OVERRIDE = '[\u202a-\u202e\u2066-\u2069]';
const ANY = new RegExp(`${LETTER}|${OVERRIDE}`);
const OVERRIDES = new RegExp(OVERRIDE, 'g');
// A run continues through spaces, digits and commas, but not through the app's words and separators.
const RUN = new RegExp(`${LETTER}(?:[^A-Za-z·→\n]*${LETTER})?`, 'g');

/** Wraps each right-to-left run in Unicode isolates, so that "3 HP" stays after a Hebrew name. */
export function isolateText(text: string): string {
  return ANY.test(text) ? text.replace(OVERRIDES, '').replace(RUN, '\u2067$&\u2069') : text;
}

/** Isolates all rendered text, because a name is usually part of a sentence by the time it is shown. */
export function isolateRightToLeft(): void {
  const next = options.vnode;
  options.vnode = (vnode: VNode): void => {
    const text = vnode as { props: unknown };
    if (typeof text.props === 'string') text.props = isolateText(text.props);
    next?.(vnode);
  };
}
