import type { EffectRule } from '../../../characters';
import { addCondition, alliesIn, creaturesIn, getCreature } from '../../../characters';
import type { Effect } from '../../../engine';

/** An effect on one person that has no label of its own gets a button for each. */
export const conditionRule: EffectRule<Effect<'condition'>> = {
  label: ({ name = '' }) => name,
  followersToo: true,
  options(records, effect, source) {
    if (effect.label || effect.target !== 'one') return [{}];
    return (effect.dependants ? creaturesIn : alliesIn)(records, source.party).map(({ id, name }) => ({
      label: `${name}: ${effect.name}`,
      target: id,
      keySuffix: effect.each && id,
    }));
  },
  apply(draft, { effect, source: { party }, label, target }) {
    const { name = label, type, days, die, harms, damage = 0, text = label } = effect;
    const who = effect.target === 'one' ? getCreature(draft, target ?? '') : undefined;
    addCondition(draft, {
      party,
      name,
      who: who?.id,
      effect: type,
      until: days,
      die,
      every: die && 'day',
      harms,
      damage,
    });
    return { text: who && effect.label ? `${who.name} is ${name.toLowerCase()}` : text };
  },
};
