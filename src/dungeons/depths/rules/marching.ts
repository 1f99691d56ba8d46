import { Character } from '../../../characters/party/records';
import { activeParty, livingIn } from '../../../characters/party/rules/parties';
import type { Outcome } from '../../../engine/action';
import type { Draft } from '../../../engine/draft';
import type { Records } from '../../../engine/records';
import { Depths } from '../records';

/** The living, from the front. Newcomers bring up the rear. */
export function marchingOrder(records: Records, { marching }: Depths): Character[] {
  const place = ({ id }: Character): number =>
    marching.includes(id) ? marching.indexOf(id) : marching.length;
  return livingIn(records, activeParty(records)?.id ?? '').sort((a, b) => place(a) - place(b));
}

export function march(draft: Draft, { id, who, by }: { id: string; who: string; by: number }): Outcome {
  const order = marchingOrder(draft, draft.get(Depths, id)).map((member) => member.id);
  const marching = order.filter((other) => other !== who);
  marching.splice(Math.max(0, order.indexOf(who) + by), 0, who);
  draft.update(Depths, id, { marching });
  return { text: `${draft.get(Character, who).name} moves ${by < 0 ? 'forward' : 'back'}` };
}
