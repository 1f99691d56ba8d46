import type { Feature } from '../../ui';

export const feature: Feature = {
  panels: [{ slot: 'note-markdown', order: 0, panel: () => import('./screens/markdown') }],
  players: { slots: ['note-markdown'] },
};
