import type { Action, Outcome } from './action';
import * as field from './fields';
import type { IconName } from './icon-name';

/** A note's link to a search item. `name` is what the item was called when the note was last edited. */
export interface NoteLink {
  key: string;
  name: string;
}

const LINK_NAME_LIMIT = 200;

/** The fields of a record that is a link. */
export const noteLinkFields = { key: field.line, name: field.text(LINK_NAME_LIMIT) };

/** A link as those fields hold it. */
export function storedLink({ key, name }: NoteLink): NoteLink {
  return { key, name: name.slice(0, LINK_NAME_LIMIT) };
}

/** What a feature's `rules/link-maker.ts` exports as `linkMaker`, to offer a new thing of the typed name. */
export interface LinkMaker {
  label: string;
  icon: IconName;
  make: Action<string, Outcome & { key: string }>;
}

/** A link as it is stored: `@[Name](key)`. */
export const LINK_PATTERN = /@\[([^[\]\n]{1,200})\]\(([^()\s]{1,400})\)/g;

export function linkTo({ key, name }: NoteLink): string {
  const shown = name
    .replaceAll('[', '(')
    .replaceAll(']', ')')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, LINK_NAME_LIMIT);
  const escaped = key.replace(/[()% ]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `@[${shown || 'Unnamed'}](${escaped})`;
}

function linkOf(name: string, escaped: string): NoteLink {
  const key = escaped.replace(/%(2[0589])/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  return { key, name };
}

/** A text as its links and the runs between them. */
export function splitAtLinks(text: string): (string | NoteLink)[] {
  return text.split(LINK_PATTERN).flatMap((part, at, parts): (string | NoteLink)[] => {
    if (at % 3 === 1) return [linkOf(part, parts[at + 1] ?? '')];
    return at % 3 === 0 && part ? [part] : [];
  });
}

export function linksIn(text: string): NoteLink[] {
  return splitAtLinks(text).filter((part) => typeof part !== 'string');
}

export function replaceLinks(text: string, replace: (link: NoteLink) => string): string {
  return text.replace(LINK_PATTERN, (_, name, key) => replace(linkOf(name, key)));
}

/** Each link becomes its name as written. Markdown stays. */
export function withoutLinks(text: string): string {
  return replaceLinks(text, ({ name }) => name);
}

/** A note without its links and common Markdown marks, for search, lists and print. It needs no parser, as search reads every note. */
export function plainNote(text: string): string {
  return withoutLinks(text)
    .replace(/(^| · ) {0,3}(?:#{1,6} +|> ?|[-*+] +(?:\[[ x]\] )?)/gm, '$1')
    .replace(/!?\[([^[\]\n]+)\]\(https?:[^()\s]+\)/g, '$1')
    .replace(/(\*{1,3}|~~|`)([^\s*~`](?:[^\n*~`]*[^\s*~`])?)\1/g, '$2')
    .replace(/\b(_{1,2})([^\s_](?:[^\n_]*[^\s_])?)\1\b/g, '$2');
}
