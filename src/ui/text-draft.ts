import type { Entry } from '../engine';
import { readLocal, writeLocal } from '../store';

/** Half-typed text, with what it was typed over. */
export interface TextDraft {
  text: string;
  over: string;
  /** The journal's tick at the last keystroke. */
  tick: number;
}

/**
 * What to do with a draft found in storage. The browser writes that to disk seconds late,
 * so after a kill it may be an earlier state of text that has since been saved.
 */
export function judgeRecovered(
  { text, over, tick }: TextDraft,
  field: { id: string; value: string },
  journal: readonly Entry[],
): 'commit' | 'drop' | 'ask' {
  // The text may have changed since, and come back to what it was.
  const rewritten = journal
    .flatMap((entry) => (entry.tick > tick ? entry.changes : []))
    .some(
      ({ id, after }) =>
        field.id.includes(id) && Object.values(after ?? {}).some((one) => textOf(one) === over),
    );
  if (field.value === over && !rewritten) return 'commit';
  return field.value.includes(text.trim()) ? 'drop' : 'ask';
}

function textOf(value: unknown): unknown {
  return Array.isArray(value) ? value.join('\n') : value;
}

/** The text to commit, given what the field now holds. Nothing if the two cannot both be kept. */
export function mergeDraft({ text, over }: TextDraft, value: string, multiline: boolean): string | undefined {
  const typed = text.trim();
  if (value === over || typed === value) return typed;
  if (typed === over) return value;
  if (!multiline) return undefined;
  const known = new Set([...over.split('\n'), ...value.split('\n')]);
  const added = typed.split('\n').filter((line) => line.trim() && !known.has(line));
  return added.length > 0 ? [value, ...added].join('\n').trim() : undefined;
}

/** Where one text box of one campaign keeps its draft, and the texts that wait for the person's choice. */
export class DraftStorage {
  private readonly key: string;
  private own: TextDraft | undefined;

  constructor(
    campaign: string,
    private readonly id: string,
  ) {
    this.key = `${campaign}/${id}`;
  }

  /** The draft that an earlier page left, unless typing has begun here. */
  recover(): TextDraft | undefined {
    if (this.own) return undefined;
    // Format 1 kept the text alone.
    const bare = readLocal(`draft:${this.id}`, '');
    if (bare) {
      writeLocal(`draft:${this.id}`, undefined);
      this.write({ text: bare, over: '', tick: 0 });
    } else this.own = this.read();
    return this.own;
  }

  write(draft: TextDraft | undefined): void {
    // Another tab's draft of the same box is left to that tab.
    if (draft || this.read()?.text === this.own?.text) writeLocal(`text:${this.key}`, draft);
    this.own = draft;
  }

  readAside(): string[] {
    return readLocal<string[]>(`text-aside:${this.key}`, []);
  }

  writeAside(texts: readonly string[]): void {
    writeLocal(`text-aside:${this.key}`, texts.length > 0 ? [...new Set(texts)] : undefined);
  }

  private read(): TextDraft | undefined {
    const draft = readLocal<TextDraft | undefined>(`text:${this.key}`, undefined);
    return typeof draft?.text === 'string' ? draft : undefined;
  }
}
