import { computed, type ReadonlySignal } from '@preact/signals';
import { same } from '../engine/changes';

/** A component that calls the result renders again only when the answer for its own id, which is plain data, changes. */
export function followed<T>(read: (id: string) => T): (id?: string) => T {
  const answers = new Map<string, ReadonlySignal<T>>();
  const answerFor = (id: string): ReadonlySignal<T> => {
    let last: T;
    return computed(() => {
      const next = read(id);
      if (!same(last, next)) last = next;
      return last;
    });
  };
  return (id = '') => {
    const answer = answers.get(id) ?? answerFor(id);
    answers.set(id, answer);
    return answer.value;
  };
}
