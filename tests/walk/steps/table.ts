import type { Steps } from '../walker';

export const steps: Steps = {
  table: {
    takeDamageRoll: (w) => ({
      player: 'Ann',
      label: w.name(),
      dice: [],
      total: w.int(0, 12),
      damage: { piercing: 1 },
    }),
  },
};
