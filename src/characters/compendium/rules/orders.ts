import { type Draft, type Outcome, refuse } from '../../../engine';
import { getCreature } from '../../party/rules/creatures';
import { Orders } from '../records';

export function giveOrders(draft: Draft, { who, lasting }: { who: string; lasting: boolean }): Outcome {
  const { name, state } = getCreature(draft, who);
  if (state === 'dead') refuse(`${name} is dead.`);
  const [given] = draft.where(Orders, 'who', who);
  const now = given
    ? draft.update(Orders, given.id, { lasting: lasting || given.lasting })
    : draft.add(Orders, { who, lasting });
  return {
    text: `${name} has +1 ${now.lasting ? 'ongoing' : 'forward'} under orders`,
  };
}

export function endOrders(draft: Draft, id: string): Outcome {
  const { who } = draft.get(Orders, id);
  draft.remove(Orders, id);
  return { text: `${getCreature(draft, who).name} is no longer under orders` };
}
