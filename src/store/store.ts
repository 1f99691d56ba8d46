import { batch, computed, signal } from '@preact/signals';
import { type Action, type Chance, merge, mergeAll, type Outcome, play, refuse, reversed } from '../engine';
import { Acknowledged } from './acknowledged';
import { clashText } from './clash-text';
import type { Reply, Saved, Write } from './commit';
import { type Entry, isInEffect, type SavedEntry } from './entry';
import { IdGenerator } from './ids';
import { LiveRecords } from './live-records';
import { Outbox } from './outbox';
import { readEnd, readEntries, readRecords } from './reads';
import { nextRedo, nextUndo, withEntry } from './undo';

// How much of the journal is read at a time, and how much is kept in memory. Undo reads further as it needs.
const PAGE = 12;
const KEPT = 200;

/** One tab's view of one campaign: what the database has acknowledged, with the outbox laid over it. */
export class Store {
  readonly campaign = signal('');
  readonly records = new LiveRecords();
  readonly outbox: Outbox;
  private readonly savedTail = signal<readonly Entry[]>([]);
  /** The end of the journal, oldest first, unsaved lines included. */
  readonly tail = computed(() => this.unsaved().reduce(withEntry, this.savedTail.value as Entry[]));
  readonly undoable = computed(() => nextUndo(this.tail.value));
  readonly redoable = computed(() => nextRedo(this.tail.value));

  private saved = new Acknowledged();
  private readonly sent = new Set<string>();
  private readonly ticker = new IdGenerator();
  private heardWhileLoading: Saved[] | undefined;
  private loading: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly device: string,
    post: (write: Write) => Promise<Reply>,
    complain: (message: string) => void,
  ) {
    this.outbox = new Outbox(post, {
      saved: (news) => this.take(news),
      clashed: (entry, clash) => {
        this.show(entry.changes.map(({ id }) => id));
        complain(clashText(entry.text, clash));
      },
    });
  }

  /** Opens a campaign, or reads the open one afresh. If the read fails, what was open stays. */
  open(campaign: string = this.campaign.peek()): Promise<void> {
    const opened = this.loading.then(() => this.load(campaign));
    this.loading = opened.catch(() => {});
    return opened;
  }

  /** Whether the journal ends as this tab thinks it does, so that there is nothing to read afresh. */
  async inStep(): Promise<boolean> {
    const campaign = this.campaign.peek();
    const [[newest], end] = await Promise.all([readEntries(campaign, { limit: 1 }), readEnd()]);
    const known = this.savedTail.peek().at(-1);
    return end === this.saved.end && newest !== undefined && newest.id === known?.id;
  }

  /** Plays an action, shows its result and sends its entry. Throws a `Refusal` if the rules say no. */
  play<Input, Result extends Outcome>(
    action: Action<Input, Result>,
    input: Input,
    chance: Chance,
    marks?: Pick<Entry, 'fixed'>,
  ): Result {
    const id = this.ticker.next();
    const { outcome, changes, faces } = play(action, input, this.records, chance, {
      campaign: this.campaign.peek(),
      id,
    });
    const { text, topic, detail } = outcome;
    this.send({
      id,
      text,
      changes,
      faces,
      ...(topic && { topic }),
      ...(detail !== undefined && { detail }),
      ...marks,
    });
    return outcome;
  }

  undo(): void {
    const { id, text, changes } = this.undoable.peek() ?? refuse('There is nothing to undo.');
    this.send({ id: this.ticker.next(), undoes: id, text, changes: reversed(changes), faces: [] });
    this.readBack();
  }

  redo(): void {
    const { undoes, text, changes } = this.redoable.peek() ?? refuse('There is nothing to redo.');
    this.send({ id: this.ticker.next(), redoes: undoes, text, changes: reversed(changes), faces: [] });
    this.readBack();
  }

  /** Takes in what this or another tab has committed. */
  hear(news: Saved): void {
    batch(() => {
      this.outbox.remove(news.entry.id);
      this.take(news);
    });
  }

  private unsaved(): Entry[] {
    return this.outbox.entries.value.filter(({ campaign }) => campaign === this.campaign.value);
  }

  private send(line: Omit<Entry, 'campaign' | 'device' | 'at'>): void {
    const merged = mergeAll(line.changes, (id) => this.records.stored(id));
    if ('clash' in merged) refuse(clashText(line.text, merged.clash));
    if (this.outbox.entries.peek().length === 0) this.sent.clear();
    this.sent.add(line.id);
    batch(() => {
      this.records.show(merged.written);
      this.outbox.send({ ...line, campaign: this.campaign.peek(), device: this.device, at: Date.now() });
    });
  }

  private async load(campaign: string): Promise<void> {
    const heard: Saved[] = [];
    this.heardWhileLoading = heard;
    const [{ records, asOf }, entries] = await Promise.all([
      readRecords(campaign),
      readEntries(campaign, { limit: PAGE }),
    ]).finally(() => (this.heardWhileLoading = undefined));
    const own = entries.find(({ id, seq }) => seq <= asOf && this.sent.has(id));
    this.saved = new Acknowledged(records, asOf, own?.id);
    for (const { id } of [...records, ...entries]) this.ticker.saw(id);
    batch(() => {
      if (campaign !== this.campaign.peek()) this.records.setAside.value = [];
      this.campaign.value = campaign;
      this.savedTail.value = entries.reverse();
      for (const { id } of entries) this.outbox.remove(id);
      this.show([...this.records.ids(), ...this.saved.records.keys()]);
      for (const news of heard) this.take(news);
    });
    this.readBack();
  }

  private take(news: Saved): void {
    this.heardWhileLoading?.push(news);
    const { entry, written } = news;
    this.saved.heardOf(entry.seq);
    if (entry.campaign !== this.campaign.peek()) return;
    this.ticker.saw(entry.id);
    const own = [news.newest, entry.id].find((id) => id && this.sent.has(id));
    this.saved.take(news, own);
    batch(() => {
      this.show(written.map(([id]) => id));
      const tail = this.savedTail.peek() as SavedEntry[];
      if (tail.some(({ id }) => id === entry.id)) return;
      const longer = (withEntry(tail, entry) as SavedEntry[]).sort((a, b) => a.seq - b.seq);
      this.savedTail.value = entry.undoes || entry.redoes ? longer : longer.slice(-KEPT);
    });
  }

  /** Shows these records as saved, with the unsaved changes to them laid over. */
  private show(ids: readonly string[]): void {
    const shown = new Map(ids.map((id) => [id, this.saved.records.get(id) ?? null]));
    const waiting = this.unsaved().flatMap((entry) =>
      entry.changes.filter(({ id }) => entry.id > this.saved.included(id)),
    );
    for (const change of waiting) {
      const record = shown.get(change.id);
      const merged = record === undefined ? undefined : merge(change, record);
      if (merged && 'record' in merged) shown.set(change.id, merged.record);
    }
    this.records.show(shown);
  }

  /** Keeps a few steps ahead of Undo and Redo, so that they reach the journal's start. */
  private readBack(): void {
    const read = async (): Promise<void> => {
      while (this.tail.peek().filter(isInEffect).length < PAGE / 2) {
        const oldest = this.savedTail.peek()[0] as SavedEntry | undefined;
        if (!oldest || oldest.fixed) return;
        const older = await readEntries(oldest.campaign, { before: oldest.seq, limit: PAGE * 4 });
        if (older.length === 0 || this.savedTail.peek()[0]?.id !== oldest.id) return;
        this.savedTail.value = [...older.reverse(), ...this.savedTail.peek()];
      }
    };
    // A failed read only leaves Undo shorter, until the next one.
    this.loading = this.loading.then(read).catch(() => {});
  }
}
