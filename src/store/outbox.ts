import { computed, signal } from '@preact/signals';
import { type Step, same } from '../engine';
import type { Reply, Write } from './commit';
import { copyUnsaved, forgetCopy } from './unsaved';

const RETRY_AFTER = 3000;

interface Listener {
  saved(step: Step): void;
  /** Another tab has written ahead of this step. Resolves when the waiting steps have been made again. */
  overtaken(step: Step): Promise<void>;
}

/** Steps that the page has shown and the database has not yet acknowledged. */
export class Outbox {
  readonly steps = signal<readonly Step[]>([]);
  readonly entries = computed(() => this.steps.value.map(({ entry }) => entry));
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
  send(step: Step): void {
    this.steps.value = [...this.steps.peek(), step];
    if (this.trouble.peek()) this.keepCopies();
    void this.post({ type: 'step', step }).then(({ status }) => {
      if (status === 'saved') this.acknowledge(step);
      else if (this.steps.peek().includes(step)) void this.resend();
    });
  }

  of(campaign: string): Step[] {
    return this.steps.peek().filter(({ head }) => head.campaign === campaign);
  }

  /** Resolves when nothing is waiting or saving is failing, with whether all was saved. */
  async flushed(): Promise<boolean> {
    if (this.steps.peek().length > 0 && !this.trouble.peek()) {
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
    return this.steps.peek().length === 0;
  }

  /** Copies what is waiting to where it outlives the page. */
  keepCopies(): void {
    copyUnsaved(this.steps.peek());
  }

  /** Leaves a campaign's waiting steps as copies alone, until it is next opened. */
  putOff(campaign: string): void {
    this.keepCopies();
    this.hold(campaign, []);
  }

  /** Tries what is waiting again, one step at a time and in order. */
  async resend(): Promise<void> {
    if (this.resending) return;
    this.resending = true;
    clearTimeout(this.timer);
    for (let step = this.steps.peek()[0]; step && (await this.retry(step)); step = this.steps.peek()[0]);
    if (this.steps.peek().length > 0) this.timer = setTimeout(() => this.resend(), RETRY_AFTER);
    this.resending = false;
    this.wake();
  }

  /** A saved step has all those before it saved too. Says whether it was one of this outbox's. */
  acknowledge({ entry, head }: Step): boolean {
    const waiting = this.of(head.campaign);
    const count = waiting.findIndex((step) => step.entry.id === entry.id && same(step.head, head)) + 1;
    if (count === 0) return false;
    this.replace(head.campaign, waiting.slice(count));
    for (const step of waiting.slice(0, count)) this.listener.saved(step);
    return true;
  }

  /** Puts these in place of a campaign's waiting steps. */
  replace(campaign: string, steps: readonly Step[]): void {
    const staying = new Set(steps.map(({ entry }) => entry.id));
    for (const { entry } of this.of(campaign)) if (!staying.has(entry.id)) forgetCopy(campaign, entry.id);
    this.hold(campaign, steps);
  }

  private hold(campaign: string, steps: readonly Step[]): void {
    this.steps.value = [...this.steps.peek().filter(({ head }) => head.campaign !== campaign), ...steps];
    if (this.steps.peek().length > 0) return;
    this.trouble.value = undefined;
    this.wake();
  }

  /** Says whether to go on. */
  private async retry(step: Step): Promise<boolean> {
    const reply = await this.post({ type: 'step', step });
    if (reply.status === 'saved') this.acknowledge(step);
    else if (reply.status === 'stale') await this.listener.overtaken(step).catch(() => {});
    if (!this.steps.peek().includes(step)) return true;
    this.trouble.value = reply.status === 'failed' ? reply.reason : 'The browser’s storage did not answer.';
    this.keepCopies();
    return false;
  }

  private wake(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
