const features = import.meta.glob<() => void>('../*/on-link.ts', { import: 'onLink' });
let started: Promise<unknown> | undefined;

/** Lets each feature listen for its side messages, once in the page's life. */
export function startListeners(): Promise<unknown> {
  started ??= Promise.all(Object.values(features).map(async (load) => (await load())()));
  return started;
}
