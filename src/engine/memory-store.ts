import { type Action, type Outcome, play } from './action';
import { type Chance, seededChance } from './chance';
import { type Change, mergeAll } from './changes';
import { byId, type GameRecord, type Kind, Records } from './records';

/** A campaign held in memory alone, for the command line and for tests. */
export class MemoryStore extends Records {
  readonly records = new Map<string, GameRecord>();
  /** What the last action changed. */
  changes: Change[] = [];
  private steps = 0;

  constructor(private readonly chance: Chance = seededChance('scratch')) {
    super();
  }

  all<T extends GameRecord>(kind: Kind<T>): readonly T[] {
    return this.unchecked(kind.name).sort(byId) as T[];
  }

  unchecked(kind: string): GameRecord[] {
    return [...this.records.values()].filter((record) => record.kind === kind);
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
    const id = (this.steps++).toString(36).padStart(5, '0');
    const { outcome, changes } = play(action, input, this, chance, { campaign: 'scratch', id });
    this.apply(changes);
    return outcome;
  }

  apply(changes: Change[]): void {
    const merged = mergeAll(changes, (id) => this.records.get(id));
    if ('clash' in merged) throw new Error(`A change clashes with ${JSON.stringify(merged.clash)}`);
    for (const [id, record] of merged.written) {
      if (record) this.records.set(id, record);
      else this.records.delete(id);
    }
    this.changes = changes;
  }
}
