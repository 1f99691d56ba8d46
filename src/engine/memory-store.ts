import type { Action, Outcome } from './action';
import { type Chance, seededChance } from './chance';
import { type Entry, emptyHead, type Head, markUndone, nextRedo, nextUndo } from './entry';
import { redoEntry, undoEntry } from './merge/undo';
import { applyPatch, type Patch } from './patches';
import { byId, type GameRecord, type Kind, Records } from './records';
import { refuse } from './refusal';
import { nextEntryId, playStep } from './step';

/** A campaign held in memory alone, for the command line and for tests. */
export class MemoryStore extends Records {
  readonly records = new Map<string, GameRecord>();
  readonly journal: Entry[] = [];
  head: Head;

  constructor(
    private readonly chance: Chance = seededChance('scratch'),
    campaign = 'scratch',
    device = '',
    /** The end of each entry's id. */
    private readonly idSuffix: () => string = () => '',
  ) {
    super();
    this.head = emptyHead(campaign, device);
  }

  /** What the last action changed. */
  get changes(): Patch[] {
    return this.journal.at(-1)?.changes ?? [];
  }

  all<T extends GameRecord>(kind: Kind<T>): readonly T[] {
    return this.unchecked(kind.name).sort(byId) as T[];
  }

  unchecked(kind: string): GameRecord[] {
    return [...this.records.values()].filter((record) => record.kind === kind);
  }

  stored(id: string): GameRecord | undefined {
    return this.records.get(id);
  }

  find<T extends GameRecord>(kind: Kind<T>, id: string | undefined): T | undefined {
    const record = this.records.get(id ?? '');
    return record?.kind === kind.name ? (record as T) : undefined;
  }

  act<Input, Result extends Outcome>(
    action: Action<Input, Result>,
    input: Input,
    chance = this.chance,
  ): Result {
    const { head } = this;
    const { step, outcome } = playStep(action, input, chance, {
      records: this,
      head,
      id: nextEntryId(head, this.idSuffix()),
      at: 0,
    });
    for (const [id, record] of step.written) this.write(id, record);
    this.journal.push(step.entry);
    this.head = step.head;
    return outcome;
  }

  undo(): void {
    this.act(undoEntry, nextUndo(markUndone(this.journal)) ?? refuse('There is nothing to undo.'));
  }

  redo(): void {
    this.act(redoEntry, nextRedo(this.journal) ?? refuse('There is nothing to redo.'));
  }

  /** Changes records with no entry. */
  apply(patches: readonly Patch[]): void {
    for (const patch of patches)
      this.write(patch.id, applyPatch(patch, this.stored(patch.id) ?? null, this.head.campaign));
  }

  private write(id: string, record: GameRecord | null): void {
    if (record) this.records.set(id, record);
    else this.records.delete(id);
  }
}
