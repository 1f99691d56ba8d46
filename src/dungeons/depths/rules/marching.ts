import { activeParty, alliesIn, type Creature, getCreature } from '../../../characters';
import type { Draft, Outcome, Records } from '../../../engine';
import { Depths } from '../records';

/** Living characters and followers, from the front. Newcomers go last. */
export function marchingOrder(records: Records, { marching }: Depths): Creature[] {
  const place = ({ id }: Creature): number =>
    marching.includes(id) ? marching.indexOf(id) : marching.length;
  return alliesIn(records, activeParty(records)?.id ?? '').sort((a, b) => place(a) - place(b));
}

export function moveInOrder(draft: Draft, { id, who, by }: { id: string; who: string; by: number }): Outcome {
  const order = marchingOrder(draft, draft.get(Depths, id)).map((member) => member.id);
  const marching = order.filter((other) => other !== who);
  marching.splice(Math.max(0, order.indexOf(who) + by), 0, who);
  draft.update(Depths, id, { marching });
  return { text: `${getCreature(draft, who).name} moves ${by < 0 ? 'forward' : 'back'}` };
}
