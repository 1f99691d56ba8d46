import type { Boost } from '../../../content/dungeon-world/spells/casting';
import type { Spell, SpellNumber } from '../../../content/dungeon-world/spells/spell';
import {
  ARMOR_LIMIT,
  appendModifier,
  type Chance,
  type Draft,
  type Effect,
  type Outcome,
  refuse,
  rollDice,
} from '../../../engine';
import { rollDamage } from '../../moves/rules/damage';
import { rollHealing } from '../../moves/rules/healing';
import { getCreature } from '../../party/rules/creatures';
import { changeHp } from '../../party/rules/health';
import { ActiveSpell } from '../records';
import { getSpellInForce } from './active';
import { boostedAmount, boostedDice } from './boosts';

export interface NumberTerms {
  boost?: Boost;
  /** Added to damage done or healed. */
  extra?: number;
}

function numberLabel(number: SpellNumber, { boost, extra = 0 }: NumberTerms): string {
  if (!('dice' in number)) return 'Heal';
  const dice = boostedDice(number.dice, boost);
  if (number.is === 'count') return `Roll ${dice}`;
  if (number.is === 'backlash') return `Take ${dice}`;
  return `${number.is === 'damage' ? 'Damage' : 'Heal'} ${appendModifier(dice, extra)}`;
}

export function numberEffect(spell: Spell, number: SpellNumber, terms: NumberTerms): Effect {
  // The key `damage` is the one that a result shows and the fight picks up.
  return {
    does: 'spell-number',
    key: number.is,
    label: numberLabel(number, terms),
    name: spell.name,
    number,
    ...terms,
  };
}

interface NumberRoll extends NumberTerms {
  /** The caster. */
  id: string;
  /** The spell's. */
  name: string;
  number: SpellNumber;
  target?: string;
  move?: string;
  /** What the player entered, for a number that has no dice. */
  amount?: number;
}

export function rollNumber(
  draft: Draft,
  { id, name, number, target, move, amount, boost, extra = 0 }: NumberRoll,
  chance: Chance,
): Outcome {
  const dice =
    'dice' in number
      ? boostedDice(number.dice, boost)
      : String(boostedAmount(amount ?? getCreature(draft, id).maxHp, boost));
  switch (number.is) {
    case 'damage':
      return rollDamage(
        draft,
        { id, move, spell: { dice: appendModifier(dice, extra), ignoresArmor: number.ignoresArmor } },
        chance,
      );
    case 'backlash':
      return changeHp(draft, { id, by: -rollDice(dice, chance, name).total, cause: name });
    case 'count':
      return { text: `${name}: ${rollDice(dice, chance, name).total} ${number.of}` };
    default:
      // Such as another player's character, who is not on this device.
      if (!target)
        return { text: `${name} heals ${rollDice(appendModifier(dice, extra), chance, name).total}` };
      return rollHealing(draft, { healer: id, target, dice: appendModifier(dice, extra), move }, chance);
  }
}

/** Rolls what a spell does again and again while it is in force. It is the spell's doing, so no modifier counts. */
export function rollLaterNumber(
  draft: Draft,
  { id, target }: { id: string; target?: string },
  chance: Chance,
): Outcome {
  const { active, spell } = getSpellInForce(draft, id);
  const number = spell.laterNumber ?? refuse(`${spell.name} has nothing to roll.`);
  const label = number.is === 'damage' ? `${spell.name}’s damage` : spell.name;
  const roll = rollDice(
    boostedDice(number.dice, number.is === 'decoy' ? undefined : active.boost),
    chance,
    label,
  );
  if (number.is === 'healing') return changeHp(draft, { id: target ?? active.character, by: roll.total });
  if (number.is === 'damage')
    return {
      text: `${spell.name} does ${roll.total} damage`,
      topic: 'roll',
      detail: { ...roll, piercing: number.ignoresArmor ? ARMOR_LIMIT : 0 },
    };
  if (roll.total < number.from) return { text: `${spell.name}: ${roll.total}. The attack finds the caster` };
  draft.remove(ActiveSpell, id);
  return { text: `${spell.name}: ${roll.total}. The image takes the attack, and is gone` };
}
