import { Marked, type MarkedToken, type TokenizerExtension } from 'marked';
import { LINK_PATTERN, linksIn, type NoteLink, splitAtLinks } from '../../../engine';

export type NoteToken = MarkedToken | { type: 'note-link'; raw: string; link: NoteLink };

const LINK_AT_START = new RegExp(`^${LINK_PATTERN.source}`);

const noteLink: TokenizerExtension = {
  name: 'note-link',
  level: 'inline',
  start: (text) => text.indexOf('@['),
  tokenizer(text) {
    const raw = LINK_AT_START.exec(text)?.[0];
    return raw ? { type: 'note-link', raw, link: linksIn(raw)[0] } : undefined;
  },
};

const off = (): undefined => undefined;

// HTML is text. So are indented code, underlined headings and link definitions, which plain notes write by accident.
const marked = new Marked({
  extensions: [noteLink],
  tokenizer: { html: off, tag: off, code: off, lheading: off, def: off },
});

/** The lexer recurses for each level of a list or quote, and searches the rest of the text for each mark. */
const TOO_DEEP = /^[\s>*+\d.)-]{60}/;
/** Its time doubles with each level of a quote whose lines step back out. */
const DEEP_QUOTE = /^(?:[\s*+\d.)-]*>){4}/;
const MARK_LIMIT = 2000;
/** It also fills each of a table's rows out to the width of its header. */
const CELL_LIMIT = 10_000;

function isTooInvolved(text: string): boolean {
  const marks = text.match(/[*_~`[>]/g)?.length ?? 0;
  const lines = text.split(/\r\n?|\n/);
  const widest = lines.reduce((most, line) => Math.max(most, line.split('|').length - 1), 0);
  return (
    marks > MARK_LIMIT ||
    widest * lines.length > CELL_LIMIT ||
    lines.some((line) => (TOO_DEEP.test(line) && !/^-+$/.test(line)) || DEEP_QUOTE.test(line))
  );
}

/** A note's Markdown. One that would stall the lexer is a single run of text. */
export function parseNote(text: string): NoteToken[] {
  if (!isTooInvolved(text)) return marked.lexer(text) as NoteToken[];
  const tokens = splitAtLinks(text).map((part) =>
    typeof part === 'string'
      ? { type: 'text', raw: part, text: part }
      : { type: 'note-link', raw: '', link: part },
  );
  return [{ type: 'paragraph', raw: text, text, tokens }];
}

/** Only an http or https address that was written out becomes a link. */
export function isWebLink({ href, raw }: { href: string; raw: string }): boolean {
  return /^https?:\/\/\S+$/i.test(href) && raw.includes(href);
}
