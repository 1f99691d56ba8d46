const ENTITIES = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    ndash: '–',
    mdash: '—',
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
    hellip: '…',
    times: '×',
  }),
);

/** HTML as the words it shows. What only looks like a tag, such as `<name>`, stays. */
export function plain(html: string): string {
  return html
    .replace(/<(script|style)\b[^<>]*>[^<]*<\/\1>/gi, '')
    .replace(/<\/?(?:p|br|hr|div|[ou]l|li|h\d|table|t[rdh]|thead|tbody|section|blockquote)\b[^<>]*>/gi, ' ')
    .replace(
      /<\/?(?:[abisu]|em|strong|span|img|su[bp]|code|font|small|mark|script|style|iframe|svg)(?:[\s/][^<>]*)?>/gi,
      '',
    )
    .replace(/&(#?)(\w{1,8});/g, (whole, numeric: string, name: string) => {
      const code = Number(`0${name}`);
      return numeric && code > 0 && code < 0x110000
        ? String.fromCodePoint(code)
        : (ENTITIES.get(name) ?? whole);
    })
    .replace(/\s+/g, ' ')
    .trim();
}
