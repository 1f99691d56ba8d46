import { type Chance, type Draft, type Outcome, refuse, rollDice, signed } from '../../../engine';
import { rollDamage } from '../../moves/rules/damage';
import { spendHold } from '../../moves/rules/hold';
import { Character, Follower } from '../../party/records';
import { requireActive } from '../../party/rules/creatures';

export function payUp(draft: Draft, id: string): Outcome {
  const { name, paid, loyalty } = draft.get(Follower, id);
  if (paid) refuse(`${name} has been paid already. Make Camp first.`);
  const after = draft.update(Follower, id, { paid: true, loyalty: Math.min(3, loyalty + 1) });
  return { text: `Pay Up. Paid ${name}: Loyalty ${signed(after.loyalty)}` };
}

interface Assistance {
  id: string;
  /** The character who is helped. */
  who: string;
}

export function assist(draft: Draft, { id, who }: Assistance): Outcome {
  const helper = requireActive(draft, id);
  const { name } = requireActive(draft, who);
  draft.update(Character, who, { forward: draft.get(Character, who).forward + 1 });
  return { text: `${helper.name} helps ${name}: +1 forward` };
}

export function redirectAttack(draft: Draft, { id, who }: Assistance): Outcome {
  const { name } = draft.get(Character, who);
  spendHold(draft, who);
  return { text: `${name} spent 1 hold: the attack falls on ${requireActive(draft, id).name}` };
}

/** Rolls the follower's damage and the character's die. The higher counts. */
export function rollBestDamage(draft: Draft, { id, who }: Assistance, chance: Chance): Outcome {
  const { name } = draft.get(Follower, id);
  const theirs = rollDamage(draft, { id }, chance).detail.total;
  requireActive(draft, who);
  const leader = draft.get(Character, who);
  const own = rollDice(`d${leader.damage}`, chance, `${leader.name}’s damage`).total;
  return {
    text: `${Math.max(own, theirs)} damage, before bonuses (${leader.name} ${own}, ${name} ${theirs})`,
  };
}
