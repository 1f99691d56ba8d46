import type { Outcome } from '../../../engine/action';
import type { Draft } from '../../../engine/draft';
import type { Records } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import { type Hit, harmOf } from '../../fight/rules/damage';
import { Character, Item } from '../../party/records';
import { portersOf } from '../../party/rules/carriers';
import { changeHp } from '../../party/rules/character';
import { livingIn } from '../../party/rules/parties';
import { Follower } from '../records';
import { armorOf, followersOf } from './followers';

export function hitFollower(draft: Draft, { id, ...hit }: { id: string } & Hit): Outcome {
  const follower = draft.get(Follower, id);
  const { name, hp, maxHp } = follower;
  const lost = Math.min(hp, harmOf(hit, armorOf(follower)));
  draft.update(Follower, id, { hp: hp - lost });
  return { text: lost > 0 ? `${name} lost ${lost} HP: ${hp - lost} of ${maxHp}` : `${name} took no harm` };
}

/** From Dungeon World's equipment. Gear is free text, so a supply is known by its name. */
export const REMEDIES = {
  Bandages: { heals: 4, named: /bandage/i },
  Poultices: { heals: 7, named: /poultice/i },
} as const;
export type Remedy = keyof typeof REMEDIES;

/** Some of a remedy that anyone in the party carries. */
export function supplyOf(records: Records, party: string, remedy: Remedy): Item | undefined {
  return [...livingIn(records, party), ...portersOf(records, party)]
    .flatMap(({ id }) => records.where(Item, 'owner', id))
    .find(({ name, uses, quantity }) => uses > 0 && quantity > 0 && REMEDIES[remedy].named.test(name));
}

export function patientsOf(records: Records, { id, party }: Follower): (Character | Follower)[] {
  return [...livingIn(records, party), ...followersOf(records, party)].filter(
    (one) => one.id !== id && one.hp < one.maxHp,
  );
}

/** A Healer adds Quality. A use is spent if the party's gear lists any. */
export function tend(
  draft: Draft,
  { id, who, remedy }: { id: string; who: string; remedy: Remedy },
): Outcome {
  const healer = draft.get(Follower, id);
  const { name, hp, maxHp } =
    patientsOf(draft, healer).find((one) => one.id === who) ?? refuse('They have no wounds to tend.');
  const by = Math.min(maxHp - hp, REMEDIES[remedy].heals + healer.quality);
  if (draft.find(Character, who)) changeHp(draft, { id: who, by });
  else draft.update(Follower, who, { hp: hp + by });
  const supply = supplyOf(draft, healer.party, remedy);
  if (supply) draft.update(Item, supply.id, { uses: supply.uses - 1 });
  return {
    text: `${healer.name} healed ${name} ${by} HP${supply ? `. ${remedy}: ${supply.uses - 1} left` : ''}`,
  };
}
