import { decodeHTMLStrict } from 'entities/decode';

/** HTML as the words it shows. What only looks like a tag, such as `<name>`, stays. */
export function htmlToText(html: string): string {
  const text = html
    .replace(/<(script|style)\b[^<>]*>[^<]*<\/\1>/gi, '')
    .replace(/<\/?(?:p|br|hr|div|[ou]l|li|h\d|table|t[rdh]|thead|tbody|section|blockquote)\b[^<>]*>/gi, ' ')
    .replace(
      /<\/?(?:[abisu]|em|strong|span|img|su[bp]|code|font|small|mark|script|style|iframe|svg)(?:[\s/][^<>]*)?>/gi,
      '',
    );
  return decodeHTMLStrict(text).replace(/\s+/g, ' ').trim();
}
