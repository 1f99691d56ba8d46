import type { GameRecord } from '../engine';
import type { Saved } from './commit';

/** One campaign's records as the database last said they were: read once, and then kept up from its news. */
export class Acknowledged {
  readonly records: Map<string, GameRecord>;
  /** How fresh each record is, as news from two tabs can cross. */
  private readonly asOf = new Map<string, number>();
  /** The places in the journal of the entries heard of since the read, in any campaign. */
  private readonly heardSince = new Set<number>();
  /**
   * For each record, the last of this tab's entries that it includes. A reply can be lost with its
   * worker, and the entry that still waits for it must not be laid over the record a second time.
   */
  private readonly includes = new Map<string, string>();

  constructor(
    records: readonly GameRecord[] = [],
    private readonly readAsOf = 0,
    /** The last of this tab's entries that the read includes. */
    private readonly readIncludes = '',
  ) {
    this.records = new Map(records.map((record) => [record.id, record]));
  }

  /** Where the journal ends, if nothing has gone unheard. */
  get end(): number {
    return this.readAsOf + this.heardSince.size;
  }

  heardOf(seq: number): void {
    if (seq > this.readAsOf) this.heardSince.add(seq);
  }

  /** `own` is the last of this tab's entries that the news includes. */
  take({ written, asOf }: Saved, own: string | undefined): void {
    for (const [id, record] of written) {
      if (asOf < (this.asOf.get(id) ?? this.readAsOf)) continue;
      this.asOf.set(id, asOf);
      if (own && own > this.included(id)) this.includes.set(id, own);
      if (record) this.records.set(id, record);
      else this.records.delete(id);
    }
  }

  included(record: string): string {
    return this.includes.get(record) ?? this.readIncludes;
  }
}
