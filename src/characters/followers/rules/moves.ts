import { RECRUIT } from '../../../content/perilous-wilds/followers/moves';
import type { Outcome } from '../../../engine/action';
import type { Chance } from '../../../engine/chance';
import { rollDice } from '../../../engine/dice/roll';
import type { Draft } from '../../../engine/draft';
import { refuse } from '../../../engine/refusal';
import { signed } from '../../../engine/words';
import { type Bonus, type Rolled, rollFor, rollUnowned, sumOf } from '../../moves/rules/roll';
import { Character } from '../../party/records';
import { Follower } from '../records';
import { damageOf } from './followers';

export function recruit(
  draft: Draft,
  { who, bonuses }: { who?: string; bonuses: readonly Bonus[] },
  chance: Chance,
): Rolled {
  if (who) return rollFor(draft, { id: who, move: RECRUIT, bonuses }, chance);
  const rolled = rollUnowned(draft, { move: RECRUIT, by: sumOf(bonuses) }, chance);
  return { ...rolled, detail: { ...rolled.detail, bonuses: [...bonuses] } };
}

export function payUp(draft: Draft, id: string): Outcome {
  const { name, paid, loyalty } = draft.get(Follower, id);
  if (paid) refuse(`${name} has been paid already. Make Camp first.`);
  const after = draft.update(Follower, id, { paid: true, loyalty: Math.min(3, loyalty + 1) });
  return { text: `Paid ${name}: Loyalty ${signed(after.loyalty)}` };
}

export function loseLoyalty(draft: Draft, id: string): Outcome {
  const { name, loyalty } = draft.update(Follower, id, {
    loyalty: Math.max(-3, draft.get(Follower, id).loyalty - 1),
  });
  return { text: `${name}: Loyalty ${signed(loyalty)}${loyalty === -3 ? '. Watch Them Go' : ''}` };
}

interface Help {
  id: string;
  /** The character who is helped. */
  who: string;
}

export function assist(draft: Draft, { id, who }: Help): Outcome {
  const { name } = draft.update(Character, who, { forward: draft.get(Character, who).forward + 1 });
  return { text: `${draft.get(Follower, id).name} helps ${name}: +1 forward` };
}

export function takeTheBlow(draft: Draft, { id, who }: Help): Outcome {
  const { name, hold } = draft.get(Character, who);
  if (hold < 1) refuse(`${name} has no hold to spend.`);
  draft.update(Character, who, { hold: hold - 1 });
  return { text: `${name} spent 1 hold: the attack falls on ${draft.get(Follower, id).name}` };
}

/** Their own damage, or beside a character's die the higher of the two. */
export function dealDamage(draft: Draft, { id, who }: { id: string; who?: string }, chance: Chance): Outcome {
  const follower = draft.get(Follower, id);
  const { name } = follower;
  const theirs = Math.max(
    0,
    rollDice(damageOf(follower) || refuse(`${name} deals no damage.`), chance, `${name}’s damage`).total,
  );
  if (!who) return { text: `${name} deals ${theirs} damage` };
  const leader = draft.get(Character, who);
  const own = rollDice(`d${leader.damage}`, chance, `${leader.name}’s damage`).total;
  return {
    text: `${Math.max(own, theirs)} damage, before bonuses (${leader.name} ${own}, ${name} ${theirs})`,
  };
}
