import { type Chance, type Draft, type Outcome, type Roll, refuse, rollDice } from '../../../engine';
import { applyDamage } from '../../moves/rules/armor';
import type { DamageRoll } from '../../moves/rules/damage';
import { FoeGroup } from '../../party/records';
import { type Hit, piercingOf } from '../../party/rules/health';

export const FOE_DAMAGE_TOPIC = 'foe-damage';
export const HIT_TOPIC = 'foe-hit';

/** A monster's damage, rolled and not yet applied. */
export interface FoeAttack extends Hit {
  attacker: string;
  tags: readonly string[];
  roll: Roll;
}

/** Several attackers roll once, and each past the first adds 1. */
export function withAttackers({ damage, piercing }: Hit, attackers: number): Hit {
  return { damage: damage + attackers - 1, piercing };
}

/** Its topic tells the fight that the party's last damage roll is spent. */
export function hitFoe(draft: Draft, input: { id: string } & Hit): Outcome {
  return { ...applyDamage(draft, input), topic: HIT_TOPIC };
}

export function rollFoeDamage(draft: Draft, group: string, chance: Chance): Outcome & { detail: FoeAttack } {
  const { name, attack, damage: notation, attackTags: tags } = draft.get(FoeGroup, group);
  if (!notation) refuse(`${name} does no damage.`);
  const roll = rollDice(notation, chance, `${name}’s damage`);
  const damage = Math.max(1, roll.total);
  return {
    text: `${name}${attack && `, ${attack}`}: ${damage} damage`,
    topic: FOE_DAMAGE_TOPIC,
    detail: { attacker: name, tags, roll, damage, piercing: piercingOf(tags) },
  };
}

export function damageRollIn(entry: Outcome | undefined): DamageRoll | undefined {
  if (entry?.topic === 'move') {
    const { taken, damage } = entry.detail as { taken: string[]; damage?: DamageRoll };
    return taken.at(-1) === 'damage' ? damage : undefined;
  }
  const roll = entry?.topic === 'roll' ? (entry.detail as Partial<Roll> | undefined) : undefined;
  return typeof roll?.total === 'number' && /damage$/i.test(roll.label ?? '') ? (roll as Roll) : undefined;
}
