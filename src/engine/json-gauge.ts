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
    const { length } = bytes;
    let { inString, skip: at } = this;
    // 34 is a quotation mark and 92 a backslash; 91 and 123 open a list or an object, and 93 and 125 close one.
    for (; at < length; at++) {
      if (inString) {
        while (at < length && bytes[at] !== 34 && bytes[at] !== 92) at++;
        if (at === length) break;
      }
      const byte = bytes[at];
      if (byte === 34) inString = !inString;
      else if (inString) at++;
      else if (byte === 91 || byte === 123) {
        this.lists++;
        this.deepest = Math.max(this.deepest, ++this.depth);
      } else if (byte === 93 || byte === 125) this.depth--;
    }
    this.size += length;
    this.inString = inString;
    this.skip = at - length;
    return this;
  }
}
