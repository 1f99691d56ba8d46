import { conditionsWithEffect, stopCondition } from '../../conditions/rules/conditions';
import type { EffectRules } from '../../moves/rules/effect-rule';
import { feedWithoutRations } from '../../party/rules/food';

export const effectRules: EffectRules = {
  'cure-poison': {
    label: () => 'Cure one poison',
    apply(draft, { source: { party, who } }) {
      // A poison that the table only narrates has no condition, and one on the whole party outlasts one dose.
      const poison = conditionsWithEffect(draft, party, 'poison', who).find((condition) => condition.who);
      return poison ? stopCondition(draft, poison.id) : { text: 'One poison is cured' };
    },
  },
  feed: {
    label: () => 'Feed everyone',
    apply(draft, { source }) {
      feedWithoutRations(draft, source.party);
      return { text: 'Everyone is fed' };
    },
  },
};
