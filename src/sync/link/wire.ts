import { grouped, JsonGauge } from '../../engine';
import type { Bytes } from '../../store';
import { type Channel, MESSAGE_BYTES } from './channel';
import type { Role } from './devices';

// A frame is a byte of flags, its number in four bytes, and a piece of a message's JSON. A heartbeat has no piece.
// Nothing is compressed, so a message is never larger than what came.
const HEADER = 5;
const PIECE = MESSAGE_BYTES - HEADER;
const FIRST = 1;
const LAST = 2;
const NOT_HEARING = 4;

export const BEAT_MS = 1000;
const SILENCE_MS = 3000;
const RATE_WINDOW_MS = 5000;

export interface Limits {
  megabytes: number;
  /** In five seconds, heartbeats included. */
  messages: number;
}

/** What is taken from each sort of device. The host counts as a GM's. */
export const LIMITS: Record<Role['type'], Limits> = {
  gm: { megabytes: 50, messages: 5000 },
  player: { megabytes: 20, messages: 500 },
  display: { megabytes: 1, messages: 500 },
};

export interface WireListener {
  message(json: unknown, size: number): void;
  /** Something was lost or dropped. */
  gap(): void;
  refused(why: string): void;
  /** Each second, and when `isUp` changes. */
  beat(): void;
  closed(): void;
}

/** Whole messages over a channel, with a heartbeat, and word of any that went missing. */
export class Wire {
  /** While set, it takes no message, and the other end shows the link as lost. */
  paused = false;
  private heardAt = performance.now();
  private beatAt = performance.now();
  private isHeard = true;
  private sent = 0;
  private expected = 0;
  private pieces: Bytes[] | undefined;
  private window = { start: performance.now(), messages: 0 };
  private sending: Promise<void> = Promise.resolve();
  private waiting = 0;
  private isClosed = false;
  private readonly timer = setInterval(() => this.beat(), BEAT_MS);

  constructor(
    private readonly channel: Channel,
    private readonly limits: Limits,
    private readonly listener: WireListener,
  ) {}

  start(): void {
    this.channel.listen({ message: (frame) => this.receive(frame), closed: () => this.listener.closed() });
  }

  /** Whether each end hears the other. */
  get isUp(): boolean {
    return this.isHearing && this.isHeard;
  }

  /** Resolves when the channel has taken all of it. */
  send(message: object): Promise<void> {
    const bytes = new TextEncoder().encode(JSON.stringify(message));
    for (let at = 0; at < bytes.length; at += PIECE)
      this.sendFrame(
        (at ? 0 : FIRST) | (at + PIECE < bytes.length ? 0 : LAST),
        bytes.subarray(at, at + PIECE),
      );
    return this.sending;
  }

  /** A last message has a second in which to go. */
  close(): void {
    this.isClosed = true;
    clearInterval(this.timer);
    const late = new Promise((resolve) => setTimeout(resolve, BEAT_MS));
    void Promise.race([this.sending, late]).then(() => this.channel.close());
  }

  private get isHearing(): boolean {
    return !this.paused && performance.now() - this.heardAt < SILENCE_MS;
  }

  private sendFrame(flags: number, piece: Uint8Array): void {
    if (this.isClosed) return;
    this.waiting++;
    this.sending = this.sending.then(async () => {
      const frame = new Uint8Array(HEADER + piece.length);
      frame[0] = flags | (this.isHearing ? 0 : NOT_HEARING);
      new DataView(frame.buffer).setUint32(1, this.sent++);
      frame.set(piece, HEADER);
      // The other end finds the gap.
      await this.channel.send(frame).catch(() => {});
      this.waiting--;
    });
  }

  private beat(): void {
    this.beatAt = performance.now();
    this.listener.beat();
    if (this.waiting === 0) this.sendFrame(0, new Uint8Array());
  }

  private receive(frame: Bytes): void {
    if (this.isClosed) return;
    const wasUp = this.isUp;
    this.heardAt = performance.now();
    // Only a whole piece of a long message goes uncounted: the limit on size bounds those.
    const isCounted = !this.pieces || frame.length !== MESSAGE_BYTES || !!((frame[0] as number) & FIRST);
    if (isCounted && this.isTooFrequent()) return;
    const [flags = 0] = frame;
    if (frame.length < HEADER || frame.length > MESSAGE_BYTES || flags > (FIRST | LAST | NOT_HEARING))
      return void this.refuse('it cannot be read');
    const number = new DataView(frame.buffer, frame.byteOffset).getUint32(1);
    if (number !== this.expected) this.drop();
    this.expected = number + 1;
    this.isHeard = !(flags & NOT_HEARING);
    // A hidden tab's timers are slowed, and its messages are not.
    if (wasUp !== this.isUp || this.heardAt - this.beatAt > 1.5 * BEAT_MS) this.beat();
    if (frame.length > HEADER) this.gather(flags, frame.subarray(HEADER));
  }

  private isTooFrequent(): boolean {
    if (this.heardAt - this.window.start > RATE_WINDOW_MS) this.window = { start: this.heardAt, messages: 0 };
    const { messages } = this.limits;
    if (this.window.messages++ === messages)
      this.refuse(`more than ${grouped(messages)} came in five seconds`);
    return this.window.messages > messages;
  }

  private gather(flags: number, piece: Bytes): void {
    if (flags & FIRST) this.pieces = [];
    if (!this.pieces) return;
    const size = this.pieces.length * PIECE + piece.length;
    const { megabytes } = this.limits;
    if (size > megabytes * 1_000_000) return void this.refuse(`it is larger than ${megabytes} MB`);
    this.pieces.push(piece);
    if (!(flags & LAST)) return;
    const { pieces } = this;
    this.pieces = undefined;
    const { excess } = pieces.reduce((gauge, one) => gauge.add(one), new JsonGauge(megabytes));
    if (excess) return void this.refuse(`it ${excess}`);
    let json: unknown;
    try {
      const decoder = new TextDecoder('utf-8', { fatal: true });
      json = JSON.parse(pieces.map((one) => decoder.decode(one, { stream: true })).join(''));
    } catch {
      return void this.refuse('it cannot be read');
    }
    this.listener.message(json, size);
  }

  private drop(): void {
    this.pieces = undefined;
    this.listener.gap();
  }

  private refuse(why: string): void {
    this.listener.refused(`A message was refused, as ${why}.`);
    this.drop();
  }
}
