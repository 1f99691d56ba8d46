import type { ClassMove } from '../../../content/perilous-wilds/compendium/classes';
import type { Outcome } from '../../../engine/action';
import type { Draft } from '../../../engine/draft';
import type { Records } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import { listed } from '../../../engine/words';
import { Follower } from '../../followers/records';
import { Character } from '../../party/records';
import { Orders } from '../records';

export const LOYALTY_LIMIT = 3;

export function nameOf(records: Records, id: string): string {
  return (records.find(Character, id) ?? records.get(Follower, id)).name;
}

export function giveOrders(draft: Draft, { who, lasting }: { who: string; lasting: boolean }): Outcome {
  const [given] = draft.where(Orders, 'who', who);
  const now = given
    ? draft.update(Orders, given.id, { lasting: lasting || given.lasting })
    : draft.add(Orders, { who, lasting });
  return { text: `${nameOf(draft, who)} has +1 ${now.lasting ? 'ongoing' : 'forward'} under orders` };
}

export function endOrders(draft: Draft, id: string): Outcome {
  const { who } = draft.get(Orders, id);
  draft.remove(Orders, id);
  return { text: `${nameOf(draft, who)} is no longer under orders` };
}

export function raiseLoyalty(draft: Draft, ids: readonly string[]): Outcome {
  const raised = ids.map((id) => draft.get(Follower, id)).filter(({ loyalty }) => loyalty < LOYALTY_LIMIT);
  for (const { id, loyalty } of raised) draft.update(Follower, id, { loyalty: loyalty + 1 });
  return { text: `+1 Loyalty for ${listed(raised.map(({ name }) => name)) || 'no one'}` };
}

/** Takes what a move with no roll gives. */
export function claim(draft: Draft, { id, move }: { id: string; move: ClassMove }): Outcome {
  const { forward = 0, xp = 0, loyalty } = move.gives ?? refuse(`${move.name} gives nothing by itself.`);
  const before = draft.get(Character, id);
  draft.update(Character, id, { forward: before.forward + forward, xp: before.xp + xp });
  const followers = draft.where(Follower, 'party', before.party).map((one) => one.id);
  const gains = [
    forward && `+${forward} forward`,
    xp && `${xp} XP`,
    loyalty && raiseLoyalty(draft, followers).text,
  ];
  return { text: `${before.name}, ${move.name}: ${gains.filter(Boolean).join(', ')}` };
}
