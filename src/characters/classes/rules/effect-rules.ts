import type { EffectRules } from '../../moves/rules/effect-rule';
import { hurtCompanion } from './companion';

export const effectRules: EffectRules = {
  'hurt-companion': { apply: (draft, { source: { who = '' } }) => hurtCompanion(draft, who) },
};
