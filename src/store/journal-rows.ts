import type { Entry } from '../engine';

/** How many entries share a row when a whole journal is written. A row each would make a restore many times slower. */
const ROW_ENTRIES = 200;

/** Entries that follow each other in a campaign's journal. */
export interface JournalRow {
  campaign: string;
  /** How many entries come before them. */
  start: number;
  /** An index key for each of their topics. */
  topics: [campaign: string, topic: string, start: number][];
  /** The entries as JSON, which is quicker to store and read than objects. */
  json: string;
}

export function rowOf(campaign: string, start: number, entries: readonly Entry[]): JournalRow {
  const topics = new Set(entries.flatMap(({ topic, about }) => topic ?? about ?? []));
  return {
    campaign,
    start,
    topics: [...topics].map((topic) => [campaign, topic, start]),
    json: JSON.stringify(entries),
  };
}

export function* rowsOf(campaign: string, entries: readonly Entry[]): Generator<JournalRow> {
  for (let start = 0; start < entries.length; start += ROW_ENTRIES)
    yield rowOf(campaign, start, entries.slice(start, start + ROW_ENTRIES));
}

export function entriesIn({ json }: JournalRow): Entry[] {
  return JSON.parse(json);
}
