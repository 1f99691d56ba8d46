// A note is written out from its tokens, never copied, so that only the Markdown that the app shows is markup.

import type { Token } from 'marked';
import { type NoteLink, splitAtLinks } from '../../../engine';
import { escapeLineStart, escapeMarks } from '../../notes/rules/escape';
import { isWebLink, type NoteToken, parseNote } from '../../notes/rules/parse';

/** Gives a link's Markdown. */
export type LinkWriter = (link: NoteLink) => string;

const WRAPPERS = { strong: '**', em: '*', del: '~~' };

/** A "!" before a link would embed it. */
function escapeRun(text: string): string {
  return escapeMarks(text).replace(/!$/, '\\!');
}

/** Two spaces keep the writer's line breaks. */
function asLines(markdown: string): string {
  return markdown
    .trim()
    .split(/\r\n?|\n/)
    .map(escapeLineStart)
    .join('  \n');
}

/** Plain text that may hold links. */
export function textMarkdown(text: string, writeLink: LinkWriter): string {
  return asLines(
    splitAtLinks(text)
      .map((part) => (typeof part === 'string' ? escapeRun(part) : writeLink(part)))
      .join(''),
  );
}

export function listItem(marker: string, markdown: string): string {
  return `${marker} ${markdown.replaceAll('\n', `\n${' '.repeat(marker.length + 1)}`)}`;
}

/** The cells are Markdown already. */
export function tableMarkdown([header = [], ...rows]: readonly (readonly string[])[]): string {
  const cell = (markdown: string): string =>
    markdown.replace(/\s+/g, ' ').replace(/\\.|\|/g, (mark) => (mark === '|' ? '\\|' : mark));
  return [header, header.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map(cell).join(' | ')} |`)
    .join('\n');
}

export function noteMarkdown(note: string, writeLink: LinkWriter): string {
  const inline = (tokens: Token[]): string => tokens.map(write).join('');
  const blocks = (tokens: Token[], gap = '\n\n'): string => tokens.map(write).filter(Boolean).join(gap);

  function write(given: Token): string {
    const token = given as NoteToken;
    switch (token.type) {
      case 'note-link':
        return writeLink(token.link);
      case 'paragraph':
        return asLines(inline(token.tokens));
      // The page's own headings take the first two levels.
      case 'heading':
        return `${'#'.repeat(Math.min(6, token.depth + 2))} ${inline(token.tokens)}`;
      case 'text':
        return token.tokens ? asLines(inline(token.tokens)) : escapeRun(token.raw);
      case 'strong':
      case 'em':
      case 'del':
        return WRAPPERS[token.type] + inline(token.tokens) + WRAPPERS[token.type];
      case 'blockquote':
        return blocks(token.tokens).replace(/^/gm, '> ');
      case 'list':
        return token.items
          .map(({ tokens, task, checked }, at) => {
            const box = task ? `[${checked ? 'x' : ' '}] ` : '';
            return listItem(token.ordered ? `${Number(token.start) + at}.` : '-', box + blocks(tokens, '\n'));
          })
          .join('\n');
      case 'table':
        return tableMarkdown(
          [token.header, ...token.rows].map((cells) => cells.map(({ tokens }) => inline(tokens))),
        );
      case 'image':
      case 'link':
        if (!isWebLink(token)) return textMarkdown(token.raw, writeLink);
        return `[${escapeMarks(token.text || token.href)}](<${token.href.replace(/[<>\\[\]]/g, encodeURIComponent)}>)`;
      case 'code':
      case 'codespan':
        return textMarkdown(token.text, writeLink);
      case 'escape':
        return escapeRun(token.text);
      case 'br':
        return '\n';
      case 'hr':
        return '***';
      case 'space':
      case 'checkbox':
        return '';
      default:
        return escapeRun(token.raw);
    }
  }
  return blocks(parseNote(note));
}
