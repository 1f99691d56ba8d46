import type { Feature } from '../../ui';

export const feature: Feature = { sheets: { vault: () => import('./vault-sheet') } };
