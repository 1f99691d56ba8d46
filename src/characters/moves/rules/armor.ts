import type { Draft, HeldModifier, Outcome, Records } from '../../../engine';
import { type Creature, getCreature } from '../../party/rules/creatures';
import { changeHp, damageAfterArmor, type Hit } from '../../party/rules/health';
import { activeModifiers, modifiersOf, spendModifiers, sumBonuses } from './modifiers';

/** What a character's armor is made of: the best of what does not stack, and all that does. */
export function armorParts(records: Records, creature: Creature): HeldModifier[] {
  const parts = activeModifiers(modifiersOf(records, creature, { to: 'armor' }));
  const best = parts.filter(({ base }) => base).sort((a, b) => (b.by ?? 0) - (a.by ?? 0));
  return [...best.slice(0, 1), ...parts.filter(({ base }) => !base)];
}

export function totalArmor(records: Records, creature: Creature): number {
  return creature.type === 'character'
    ? Math.max(0, sumBonuses(armorParts(records, creature)))
    : creature.armor;
}

/** The armor that is shown, and that comes off damage. */
export function armorOf(records: Records, id: string): number {
  return totalArmor(records, getCreature(records, id));
}

/** What changes the damage that they take, and reminders of what they may do about it. */
export function damageTakenModifiers(records: Records, creature: Creature): HeldModifier[] {
  return creature.type === 'foe'
    ? []
    : activeModifiers(modifiersOf(records, creature, { to: 'damage-taken' }));
}

export function hpLostTo(records: Records, creature: Creature, { damage, piercing }: Hit): number {
  const changed = damage + sumBonuses(damageTakenModifiers(records, creature));
  return damageAfterArmor({ damage: changed, piercing }, totalArmor(records, creature));
}

/** Takes a hit off their HP, less the armor that it does not pierce. It spends armor forward. */
export function applyDamage(
  draft: Draft,
  { id, cause, ...hit }: { id: string; cause?: string } & Hit,
): Outcome {
  const creature = getCreature(draft, id);
  const lost = hpLostTo(draft, creature, hit);
  if (creature.type === 'character') {
    spendModifiers(draft, creature, { to: 'armor' }, armorParts(draft, creature));
    spendModifiers(draft, creature, { to: 'damage-taken' }, damageTakenModifiers(draft, creature));
  }
  return lost > 0 ? changeHp(draft, { id, by: -lost, cause }) : { text: `${creature.name} took no harm` };
}
