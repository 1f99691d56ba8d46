import type { Kind } from '../engine/records';

const byFeature = import.meta.glob<readonly Kind[]>('../features/*/records.ts', {
  eager: true,
  import: 'kinds',
});

/** Every kind of record: what each feature's `records.ts` exports as `kinds`. */
export const allKinds: readonly Kind[] = Object.values(byFeature).flat();
