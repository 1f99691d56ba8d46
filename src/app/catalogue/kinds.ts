import { Campaign, type Kind, Seed } from '../../engine';

const byFeature = import.meta.glob<readonly Kind[]>('../../*/*/records.ts', {
  eager: true,
  import: 'kinds',
});

/** Every kind of record: what each feature's `records.ts` exports as `kinds`. */
export const allKinds: readonly Kind[] = [Campaign, Seed, ...Object.values(byFeature).flat()];
