/** Takes the marks out from between thousands, so that "1,200", "1 200" and "1.200" all read as 1200. */
export function ungrouped(text: string): string {
  return text.replace(/(\d)[,.'’\s](?=\d{3}(?!\d))/g, '$1');
}

/** The first whole number in what someone typed, or 0. */
export function firstNumberIn(text: string): number {
  return Number(/\d+/.exec(ungrouped(text))?.[0] ?? 0);
}
