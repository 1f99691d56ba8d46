import { computed, type ReadonlySignal } from '@preact/signals';

/** A component that calls the result renders again only when the answer for its own id changes. */
export function followed<T>(read: (id: string) => T): (id: string) => T {
  const answers = new Map<string, ReadonlySignal<T>>();
  return (id) => {
    const answer = answers.get(id) ?? computed(() => read(id));
    answers.set(id, answer);
    return answer.value;
  };
}
