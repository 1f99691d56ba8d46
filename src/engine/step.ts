import { type Action, type Outcome, play } from './action';
import type { Chance } from './chance';
import { TICK_DIGITS } from './draft';
import { type Entry, type Head, headAfter } from './entry';
import type { Written } from './patches';
import type { Records } from './records';

/** One entry, ready to be added to the journal that ends with `follows`. */
export interface Step {
  entry: Entry;
  written: Written;
  follows: string;
  /** Where the journal ends with it. */
  head: Head;
}

/** Ids start with a tick, so that records sort in the order in which they were made. */
export function nextEntryId({ tick }: Pick<Head, 'tick'>, random: string): string {
  return (tick + 1).toString(36).padStart(TICK_DIGITS, '0') + random;
}

/** Plays an action as the next entry of a journal. Throws a `Refusal` if the rules say no. */
export function playStep<Input, Result extends Outcome>(
  action: Action<Input, Result>,
  input: Input,
  chance: Chance,
  { records, head, id, at }: { records: Records; head: Head; id: string; at: number },
): { step: Step; outcome: Result } {
  const { campaign, device } = head;
  const { outcome, changes, merged, written, faces } = play(action, input, records, chance, { campaign, id });
  const { text, topic, detail, marks } = outcome;
  const ticks = [...(marks?.received ?? []).map(({ tick }) => tick), ...Object.values(marks?.covers ?? {})];
  const entry: Entry = {
    id,
    device,
    tick: ticks.reduce((a, b) => Math.max(a, b), head.tick) + 1,
    at,
    text,
    changes,
    ...(faces.length > 0 && { faces }),
    ...(topic && { topic }),
    ...(detail !== undefined && { detail }),
    ...(merged.length > 0 && { merged }),
    ...marks,
  };
  return { outcome, step: { entry, written, follows: head.last, head: headAfter(head, entry) } };
}
