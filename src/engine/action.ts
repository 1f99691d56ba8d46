import { type Chance, type Face, recordedChance } from './chance';
import { Draft, type Stamp } from './draft';
import type { Entry } from './entry';
import type { Patch, Written } from './patches';
import type { Fields, GameRecord, Kind, Records, SingletonKind } from './records';

/** What an action tells the table. An action may return more, for its screen alone. */
export interface Outcome {
  /** The journal's line, and the name of the step that Undo takes back. */
  text: string;
  /** Marks the line as one of a series that a screen lists, such as `roll`. */
  topic?: string;
  /** Plain data kept with the line, so that the screen can draw it again. */
  detail?: unknown;
  /** What else the line holds. Only undo and the exchange between devices need it. */
  marks?: Partial<
    Pick<
      Entry,
      'id' | 'device' | 'undoes' | 'redoes' | 'about' | 'fixed' | 'received' | 'handedIn' | 'covers'
    >
  >;
}

/** Pure: all it reads and writes is in the draft. It says no by calling `refuse`. */
export type Action<Input = void, Result extends Outcome = Outcome> = (
  draft: Draft,
  input: Input,
  chance: Chance,
) => Result;

export interface ActionResult<Result> {
  outcome: Result;
  changes: Patch[];
  merged: Patch[];
  written: Written;
  faces: Face[];
}

/** Throws a `Refusal` if the action, or a record's limits, say no. */
export function play<Input, Result extends Outcome>(
  action: Action<Input, Result>,
  input: Input,
  records: Records,
  chance: Chance,
  stamp: Stamp,
): ActionResult<Result> {
  const draft = new Draft(records, stamp);
  const faces: Face[] = [];
  const outcome = action(draft, input, recordedChance(chance, faces));
  return { outcome, ...draft.finish(), faces };
}

/** A hand edit that has no rule behind it. */
export function edit<T extends GameRecord>(
  kind: Kind<T>,
  id: string,
  patch: NoInfer<Partial<Fields<T>>>,
  text: string,
): Action {
  return (draft) => {
    draft.update(kind, id, patch);
    return { text };
  };
}

/** The same, for a kind with one record. */
export function editSingleton<T extends GameRecord>(
  single: SingletonKind<T>,
  patch: NoInfer<Partial<Fields<T>>>,
  text: string,
): Action {
  return (draft) => {
    draft.set(single, patch);
    return { text };
  };
}
