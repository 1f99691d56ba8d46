import { batch, computed, signal } from '@preact/signals';
import type { Action, Outcome } from '../engine';
import {
  type Chance,
  type Entry,
  emptyHead,
  type Head,
  isInEffect,
  LIVE_TOPIC,
  markUndone,
  messageOf,
  nextEntryId,
  nextRedo,
  nextUndo,
  playStep,
  refuse,
  type Step,
  seededChance,
} from '../engine';
import type { Reply, Write } from './commit';
import { newDeviceId, randomText } from './ids';
import { LiveRecords } from './live-records';
import { merging } from './load-merging';
import { Outbox } from './outbox';
import { readHead, readJournal, readSnapshot, type Stop } from './reads';
import { recoverSteps } from './recover';
import type { ScopePlan } from './scopes';
import { forgetCopy, reportLost, unsavedCopies } from './unsaved';

// How much of the journal is read at a start, and how much is kept in memory. Undo reads further as it needs.
const PAGE = 12;
const KEPT = 200;
const NO_CHANCE = seededChance('');

/** One tab's view of one campaign: what the database holds, with the outbox's steps after it. */
export class Store {
  readonly campaign = signal('');
  readonly records = new LiveRecords();
  readonly outbox: Outbox;
  /** Where the journal ends, unsaved steps included. */
  head: Head = emptyHead('', '');
  /** The kinds that are left in the database when a campaign opens. Any plan is safe, even an empty or old one. */
  scopePlan: ScopePlan = {};
  private readonly lines = signal<readonly Entry[]>([]);
  /** The end of the journal, oldest first, unsaved lines included. */
  readonly tail = computed(() => markUndone(this.lines.value));
  /** The last step that was made here, whatever has come over the link since. */
  readonly lastOwn = computed(() => this.tail.value.findLast(({ topic }) => topic !== LIVE_TOPIC));
  readonly undoable = computed(() => nextUndo(this.tail.value));
  readonly redoable = computed(() => nextRedo(this.tail.value));

  private savedWhileLoading: Step[] | undefined;
  private loading: Promise<unknown> = Promise.resolve();

  constructor(
    post: (write: Write) => Promise<Reply>,
    private readonly showError: (message: string) => void,
  ) {
    this.outbox = new Outbox(post, {
      saved: (step) => this.savedWhileLoading?.push(step),
      overtaken: async ({ head, entry }) => {
        if (head.campaign === this.campaign.peek()) return this.open();
        this.outbox.putOff(head.campaign);
        showError(`“${entry.text}” is not saved yet: open its campaign again to save it.`);
      },
    });
  }

  /** Opens a campaign, or reads the open one afresh. If the read fails, what was open stays. */
  open(campaign?: string): Promise<void> {
    const opened = this.loading.then(() => this.load(campaign ?? this.campaign.peek()));
    this.loading = opened.catch(() => {});
    return opened;
  }

  /** Whether the journal ends as this tab thinks it does, so that there is nothing to read afresh. */
  async inStep(): Promise<boolean> {
    const saved = await readHead(this.campaign.peek());
    return saved?.last === this.head.last && saved.device === this.head.device;
  }

  /** Plays an action, shows its result and sends its entry. Throws a `Refusal` if the rules say no. */
  play<Input, Result extends Outcome>(
    action: Action<Input, Result>,
    input: Input,
    chance: Chance,
    marks?: Pick<Entry, 'fixed'>,
  ): Result {
    const { records, head } = this;
    const id = nextEntryId(head, randomText(7));
    records.noteOwnEntry(id);
    const { step, outcome } = playStep(action, input, chance, { records, head, id, at: Date.now() });
    Object.assign(step.entry, marks);
    // Posted first, as showing it may take a while.
    batch(() => {
      this.outbox.send(step);
      this.show(step);
    });
    return outcome;
  }

  undo(): void {
    this.play(merging().undoEntry, this.undoable.peek() ?? refuse('There is nothing to undo.'), NO_CHANCE);
    this.readBack();
  }

  redo(): void {
    this.play(merging().redoEntry, this.redoable.peek() ?? refuse('There is nothing to redo.'), NO_CHANCE);
    this.readBack();
  }

  /** Takes in a step that this or another tab has saved. */
  hear(step: Step): void {
    if (this.outbox.acknowledge(step)) return;
    const { head, follows, entry } = step;
    if (this.savedWhileLoading) this.savedWhileLoading.push(step);
    else if (head.campaign !== this.campaign.peek()) return;
    else if (follows === this.head.last && head.length === this.head.length + 1) this.show(step);
    else if (!this.lines.peek().some(({ id }) => id === entry.id)) this.open().catch(() => {});
  }

  /** The end of the journal as it now is, oldest first, back to where `stop` says. */
  async journal(stop: (entry: Entry) => boolean): Promise<Entry[]> {
    const { campaign, length } = this.head;
    const lines = this.lines.peek();
    const from = lines.findLastIndex((entry) => stop(entry));
    if (from >= 0) return lines.slice(from + 1);
    return [...(await readJournal(campaign, length - lines.length, stop)), ...lines];
  }

  private show({ entry, written, head }: Step): void {
    const lines = [...this.lines.peek(), entry];
    const kept = entry.undoes || entry.redoes ? lines.length : KEPT + this.outbox.steps.peek().length;
    this.head = head;
    batch(() => {
      this.records.show(written);
      this.lines.value = lines.slice(-kept);
    });
  }

  private async load(campaign: string): Promise<void> {
    const meanwhile: Step[] = [];
    const copies = campaign === this.campaign.peek() ? [] : unsavedCopies(campaign);
    const firstUnsaved =
      Math.min(this.outbox.of(campaign)[0]?.head.length ?? Infinity, copies[0]?.length ?? Infinity) - 1;
    // Steps that are made again cannot wait for a read, and nor should a screen that is already drawn.
    const whole = campaign === this.campaign.peek() || firstUnsaved < Infinity;
    this.savedWhileLoading = meanwhile;
    const { head, records, unread, entries } = await readSnapshot(
      campaign,
      (length) => Math.min(length, firstUnsaved) - PAGE,
      undefined,
      whole ? {} : this.scopePlan,
    )
      .then(async (snapshot) => {
        // Asked after the read, as a step may have been played during it.
        if (this.outbox.of(campaign).length + copies.length > 0) await this.records.loadKinds();
        return snapshot;
      })
      .finally(() => (this.savedWhileLoading = undefined));
    const waiting = this.outbox.of(campaign);
    batch(() => {
      if (campaign !== this.campaign.peek()) this.records.setAside.value = [];
      this.campaign.value = campaign;
      this.head = head ?? emptyHead(campaign, waiting[0]?.head.device ?? newDeviceId());
      this.lines.value = entries;
      this.records.reset(records, unread);
      for (const step of meanwhile.sort((a, b) => a.head.length - b.head.length)) this.hear(step);
      const saved = new Set(this.lines.peek().map(({ id }) => id));
      const left = copies.filter(({ id }) => !waiting.some(({ entry }) => entry.id === id));
      const unsaved = [
        ...waiting.filter(({ entry }) => !saved.has(entry.id)),
        ...recoverSteps(left, this.head, saved),
      ];
      this.outbox.replace(
        campaign,
        unsaved.flatMap((step) => this.showAgain(step) ?? []),
      );
    });
    if (this.outbox.of(campaign).some((step) => !waiting.includes(step))) void this.outbox.resend();
    this.readBack();
  }

  /** Lays an unsaved step over what has just been read. If the journal has moved on, the step is made again. */
  private showAgain(step: Step): Step | undefined {
    const { records, head } = this;
    const { entry } = step;
    try {
      const fits =
        step.follows === head.last &&
        step.head.length === head.length + 1 &&
        step.head.device === head.device;
      // The link finds that it is missing, and brings it again.
      if (!fits && entry.topic === LIVE_TOPIC) return void forgetCopy(head.campaign, entry.id);
      if (!fits && head.length === 0) refuse(`“${entry.text}” was not saved: the campaign was erased.`);
      const input = { entry, journal: this.lines.peek() };
      const shown = fits
        ? step
        : playStep(merging().remake, input, NO_CHANCE, { records, head, id: entry.id, at: entry.at }).step;
      this.show(shown);
      return shown;
    } catch (error) {
      this.showError(messageOf(error));
      reportLost(entry.text);
      forgetCopy(head.campaign, entry.id);
      return undefined;
    }
  }

  /** Keeps a few steps ahead of Undo and Redo, so that they reach the journal's start. */
  private readBack(): void {
    const read = async (): Promise<void> => {
      while (this.tail.peek().filter((entry) => isInEffect(entry) && !entry.fixed).length < PAGE / 2) {
        const lines = this.lines.peek();
        const length = this.head.length - lines.length;
        if (length <= 0) return;
        const enough: Stop = (_, taken) => taken >= PAGE * 4;
        const older = await readJournal(this.head.campaign, length, enough);
        if (older.length === 0 || this.lines.peek()[0] !== lines[0]) return;
        this.lines.value = [...older, ...this.lines.peek()];
      }
    };
    // A failed read only leaves Undo shorter, until the next one.
    this.loading = this.loading.then(read).catch(() => {});
  }
}
