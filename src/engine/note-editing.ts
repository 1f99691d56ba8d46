// A text box shows each link as `@Name`. These carry what is typed there over to the stored note.

import { linkTo, type NoteLink, replaceLinks, splitAtLinks } from './note-links';

export function typedForm(note: string): string {
  return replaceLinks(note, ({ name }) => `@${name}`);
}

/** The stored form of a range of the typed form. A link that the range cuts becomes plain text. */
function sliceNote(note: string, from: number, to = Number.POSITIVE_INFINITY): string {
  let end = 0;
  return splitAtLinks(note)
    .map((part) => {
      const typed = typeof part === 'string' ? part : `@${part.name}`;
      const start = end;
      end += typed.length;
      if (typeof part !== 'string' && start >= from && end <= to) return linkTo(part);
      return typed.slice(Math.max(0, from - start), Math.max(0, to - start));
    })
    .join('');
}

/** Links each `@Name` that is the name of a known link, so that cut and paste keep it. */
function relinked(text: string, known: readonly NoteLink[]): string {
  const longestFirst = [...known].sort((a, b) => b.name.length - a.name.length);
  const [first, ...rest] = text.split('@');
  const linked = rest.map((after) => {
    const link = longestFirst.find(
      ({ name }) => after.startsWith(name) && !/^[\p{L}\p{N}]/u.test(after.slice(name.length)),
    );
    return link ? linkTo(link) + after.slice(link.name.length) : `@${after}`;
  });
  return first + linked.join('');
}

/** The note after an edit that left `typed` in the box, with the caret at the end of what was put in. */
export function afterTyping(note: string, typed: string, caret: number, known: readonly NoteLink[]): string {
  const before = typedForm(note);
  let tail = 0;
  while (tail < typed.length - caret && before.at(-1 - tail) === typed.at(-1 - tail)) tail++;
  let head = 0;
  while (head < Math.min(before.length, typed.length) - tail && before[head] === typed[head]) head++;
  const added = relinked(typed.slice(head, typed.length - tail), known);
  return sliceNote(note, 0, head) + added + sliceNote(note, before.length - tail);
}

/** An @ that starts a word, and up to four words after it. */
const BEGUN_LINK = /(?<![\p{L}\p{N}])@((?:[^\s@,;:!?()[\]]{1,30} ){0,3}[^\s@,;:!?()[\]]{0,30})$/u;

/** What has been typed after an @ that is not yet a link, up to the caret. */
export function linkQueryAt(note: string, caret: number): string | undefined {
  const lastAt = typedForm(note).slice(0, caret).lastIndexOf('@');
  if (lastAt < 0 || typeof splitAtLinks(sliceNote(note, lastAt))[0] !== 'string') return undefined;
  return BEGUN_LINK.exec(typedForm(note).slice(Math.max(0, lastAt - 1), caret))?.[1];
}

/** Puts a link in place of the @ and the query before the caret. */
export function withLinkAt(note: string, caret: number, link: NoteLink): { note: string; caret: number } {
  const start = caret - (linkQueryAt(note, caret) ?? '').length - 1;
  const rest = sliceNote(note, caret);
  const upToCaret = sliceNote(note, 0, start) + linkTo(link);
  return { note: upToCaret + rest, caret: typedForm(upToCaret).length };
}
