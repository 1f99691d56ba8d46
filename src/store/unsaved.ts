import type { Step } from '../engine';
import { localKeys, localSignal, readLocal, writeLocal } from './device-storage';
import { FORMAT } from './format';

// Steps that the database has not taken are copied to localStorage, which has its own quota and connection.

const PREFIX = 'unsaved:';
/** In characters, for whole steps. The rest of the quota is left for names and drafts. */
const ROOM = 1_000_000;

export interface UnsavedCopy {
  id: string;
  text: string;
  /** The journal's length with this step. */
  length: number;
  format: number;
  /** Absent if there was no room for it. */
  step?: Step;
}

/** The names of the steps that could not be saved, until the person dismisses them. */
export const lostSteps = localSignal<readonly string[]>('lost-steps', []);

export function reportLost(text: string): void {
  lostSteps.value = [...lostSteps.peek(), text];
}

/** A key for each step, so that two tabs never overwrite each other's copies. */
const keyOf = (campaign: string, id: string): string => `${PREFIX}${campaign}/${id}`;
const sizes = new WeakMap<Step, number>();

export function copyUnsaved(steps: readonly Step[]): void {
  let used = 0;
  for (const step of steps) {
    const { entry, head } = step;
    const size = sizes.get(step) ?? JSON.stringify(step).length;
    const fits = used + size <= ROOM;
    if (fits) used += size;
    if (sizes.has(step)) continue;
    sizes.set(step, size);
    const copy: UnsavedCopy = { id: entry.id, text: entry.text, length: head.length, format: FORMAT };
    // The name first, as it stays if the browser refuses the whole step.
    writeLocal(keyOf(head.campaign, entry.id), copy);
    if (fits) writeLocal(keyOf(head.campaign, entry.id), { ...copy, step });
  }
}

/** A campaign's copies, oldest first. */
export function unsavedCopies(campaign: string): UnsavedCopy[] {
  return localKeys(keyOf(campaign, ''))
    .flatMap((key) => readLocal<UnsavedCopy | undefined>(key, undefined) ?? [])
    .map((copy) => (copy.format === FORMAT ? copy : { ...copy, step: undefined }))
    .sort((a, b) => a.length - b.length);
}

export function forgetCopy(campaign: string, id: string): void {
  writeLocal(keyOf(campaign, id), undefined);
}
