import { signal } from '@preact/signals';
import type { Clash } from '../engine';
import type { Reply, Saved, Write } from './commit';
import type { Entry } from './entry';

const RETRY_AFTER = 3000;

interface Listener {
  saved(news: Saved): void;
  clashed(entry: Entry, clash: Clash | undefined): void;
}

/** Entries that the page has shown and the database has not yet acknowledged. */
export class Outbox {
  readonly entries = signal<readonly Entry[]>([]);
  /** Why saving is failing, while it is. */
  readonly trouble = signal<string | undefined>(undefined);
  private resending = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private waiting: (() => void)[] = [];

  constructor(
    private readonly post: (write: Write) => Promise<Reply>,
    private readonly listener: Listener,
  ) {}

  /** Posts without waiting for earlier replies, so that a tab closed now loses nothing. */
  send(entry: Entry): void {
    const follows = this.entries.peek().findLast(({ campaign }) => campaign === entry.campaign)?.id;
    this.entries.value = [...this.entries.peek(), entry];
    void this.post({ type: 'entry', entry, follows }).then((reply) => {
      if (!this.settle(entry, reply)) void this.resend();
    });
  }

  /** Resolves when nothing is waiting or saving is failing, with whether all was saved. */
  async flushed(): Promise<boolean> {
    if (this.entries.peek().length > 0 && !this.trouble.peek()) {
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
    return this.entries.peek().length === 0;
  }

  /** Tries what is waiting again, one entry at a time and in order. */
  async resend(): Promise<void> {
    if (this.resending) return;
    this.resending = true;
    clearTimeout(this.timer);
    for (let entry = this.entries.peek()[0]; entry; entry = this.entries.peek()[0]) {
      const reply = await this.post({ type: 'entry', entry });
      if (this.settle(entry, reply)) continue;
      this.trouble.value = reply.status === 'failed' ? reply.reason : 'The browser’s storage did not answer.';
      this.timer = setTimeout(() => this.resend(), RETRY_AFTER);
      this.wake();
      break;
    }
    this.resending = false;
  }

  /** Takes an entry off the list, and says whether it was on it. */
  remove(id: string): boolean {
    const before = this.entries.peek();
    const rest = before.filter((entry) => entry.id !== id);
    if (rest.length === before.length) return false;
    this.entries.value = rest;
    if (rest.length === 0) {
      this.trouble.value = undefined;
      this.wake();
    }
    return true;
  }

  private settle(entry: Entry, reply: Reply): boolean {
    if (reply.status === 'saved') {
      if (this.remove(entry.id)) this.listener.saved(reply);
    } else if (reply.status === 'clash') {
      if (this.remove(entry.id)) this.listener.clashed(entry, reply.clash);
    }
    return !this.entries.peek().includes(entry);
  }

  private wake(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
