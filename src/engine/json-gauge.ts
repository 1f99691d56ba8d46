import { grouped } from './words';

const DEPTH_LIMIT = 100;
/** An empty list is two bytes of JSON and dozens in memory. A campaign has one for every 30 to 50 bytes. */
const LISTS_PER_MEGABYTE = 50_000;

/** Measures JSON a piece at a time, so that what would fill the memory is refused before it is parsed. */
export class JsonGauge {
  private size = 0;
  private lists = 0;
  private depth = 0;
  private deepest = 0;
  private inString = false;
  /** 1 if the last piece ended on a backslash in a string. */
  private skip = 0;

  constructor(private readonly megabytes: number) {}

  get isTooLarge(): boolean {
    return this.size > this.megabytes * 1_000_000;
  }

  /** Which limit it has passed, in words that follow "it". */
  get excess(): string | undefined {
    const most = this.megabytes * LISTS_PER_MEGABYTE;
    if (this.isTooLarge) return `is larger than ${this.megabytes} MB`;
    if (this.deepest > DEPTH_LIMIT) return 'is nested too deeply';
    return this.lists > most ? `has more than ${grouped(most)} lists and objects` : undefined;
  }

  /** Takes the next bytes of UTF-8. */
  add(bytes: Uint8Array): this {
    let { lists, depth, deepest, inString, skip: at } = this;
    for (; at < bytes.length; at++) {
      const byte = bytes[at];
      // The codes of " and \, then of [ and {, then of ] and }.
      if (byte === 34) inString = !inString;
      else if (inString) {
        if (byte === 92) at++;
      } else if (byte === 91 || byte === 123) {
        lists++;
        if (++depth > deepest) deepest = depth;
      } else if (byte === 93 || byte === 125) depth--;
    }
    this.size += bytes.length;
    return Object.assign(this, { lists, depth, deepest, inString, skip: at - bytes.length });
  }
}
