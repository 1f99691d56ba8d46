import { type Draft, type Outcome, type Records, refuse } from '../../../engine';
import { Follower, Item } from '../../party/records';
import { type Creature, creaturesIn, requireActive } from '../../party/rules/creatures';
import { usesLeft } from '../../party/rules/gear';
import { heal } from '../../party/rules/health';
import { spendUses } from '../../party/rules/inventory';

/** From Dungeon World's equipment. Gear is free text, so a supply is known by its name. */
export const REMEDIES = {
  Bandages: { heals: 4, pattern: /bandage/i },
  Poultices: { heals: 7, pattern: /poultice/i },
} as const;
export type Remedy = keyof typeof REMEDIES;

/** The first usable item of a remedy that anyone in the party carries. */
export function supplyOf(records: Records, party: string, remedy: Remedy): Item | undefined {
  return creaturesIn(records, party)
    .flatMap(({ id }) => records.where(Item, 'owner', id))
    .find((item) => item.unit && usesLeft(item) > 0 && REMEDIES[remedy].pattern.test(item.name));
}

export function patientsOf(records: Records, { id, party }: Follower): Creature[] {
  return creaturesIn(records, party).filter((one) => one.id !== id && one.hp < one.maxHp);
}

/** A Healer adds Quality. A use is spent if the party's gear lists any. */
export function tendWounds(
  draft: Draft,
  { id, who, remedy }: { id: string; who: string; remedy: Remedy },
): Outcome {
  requireActive(draft, id);
  const healer = draft.get(Follower, id);
  const { name } =
    patientsOf(draft, healer).find((one) => one.id === who) ?? refuse('They have no wounds to tend.');
  const by = heal(draft, who, REMEDIES[remedy].heals + healer.quality);
  const supply = supplyOf(draft, healer.party, remedy);
  if (supply) spendUses(draft, { id: supply.id });
  return {
    text: `${healer.name} healed ${name} ${by} HP${supply ? `. ${remedy}: ${supply.uses - 1} left` : ''}`,
  };
}
