import type { Kind } from '../../../engine/records';
import type { EffectRules } from '../../moves/rules/effect-rule';
import { Orders } from '../records';
import { alliesIn, giveOrders } from './orders';

export const effectRules: EffectRules = {
  orders: {
    options: (records, _effect, { party, who }) =>
      alliesIn(records, party)
        .filter(({ id }) => id !== who)
        .map(({ id, name }) => ({ label: name, target: id })),
    apply: (draft, { effect: { lasting }, target = '' }) => giveOrders(draft, { who: target, lasting }),
  },
};

export const effectKinds: Kind[] = [Orders];
